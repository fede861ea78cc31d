<script lang="ts">
  import type { PlayersNight } from '../../../../engine/records/player';
  import type { Text } from '../../../../text';

  const { nights, text }: { nights: readonly PlayersNight[]; text: Text } = $props();

  const MOST_DOTS = 40;

  const { league, past } = $derived(text);
  /** The losses that he has been spared so far, from before his first night. */
  const spared = $derived.by(() => {
    let sum = 0;
    return [0, ...nights.map(({ expected, losses }) => (sum += expected - losses))];
  });
  const reach = $derived(Math.ceil(Math.max(1, ...spared.map(Math.abs))));
  const line = $derived(spared.map((value, at) => `${at},${-value}`).join(' '));
  const dots = $derived(
    nights.length > MOST_DOTS ? '' : spared.map((value, at) => (at > 0 ? `M${at} ${-value}h0` : '')).join(''),
  );
  const trend = $derived(league.player.trend(spared.at(-1) ?? 0));
</script>

<figure>
  <div class="scale" aria-hidden="true"><span>+{reach}</span><span>0</span><span>−{reach}</span></div>
  <svg role="img" aria-label={trend} viewBox="0 {-reach} {nights.length} {2 * reach}" preserveAspectRatio="none">
    <path d="M0 0H{nights.length}" />
    <polyline points={line} />
    <path class="nights" d={dots} />
  </svg>
  <div class="axis" aria-hidden="true">
    <span>{league.player.before(past.date(nights[0]?.night ?? ''))}</span><span>
      {past.date(nights.at(-1)?.night ?? '')}
    </span>
  </div>
  <figcaption>{trend}. {league.player.formAbout}</figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3rem 0.5rem;
    max-width: 60rem;
    margin: 0;
    color: var(--muted);
  }
  .scale,
  .axis {
    display: flex;
    justify-content: space-between;
    font-size: 0.85em;
    line-height: 1;
  }
  .scale {
    flex-direction: column;
    text-align: right;
  }
  .axis,
  figcaption {
    grid-column: 2;
  }
  svg {
    width: 100%;
    height: 11rem;
    overflow: visible;
    background: var(--night);
  }
  svg * {
    fill: none;
    stroke: var(--muted);
    vector-effect: non-scaling-stroke;
  }
  svg polyline {
    stroke: var(--accent);
    stroke-width: 3;
  }
  svg .nights {
    stroke: var(--accent);
    stroke-width: 9;
    stroke-linecap: round;
  }
</style>
