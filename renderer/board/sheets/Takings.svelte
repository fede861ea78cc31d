<script lang="ts">
  import { formatCents } from '../../../engine/club/money';
  import { Fetched } from '../../link/fetched.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import { setCompany } from '../../ui/company';
  import Name from '../../ui/Name.svelte';
  import Shrink from '../../ui/Shrink.svelte';

  const { link, scene, unit }: { link: Link; scene: Scene; unit: number } = $props();

  const takings = new Fetched(() => link, 'takings');

  const { cash, tonight } = $derived(scene.text);
  const { currency, appeal } = $derived(scene.venue.preferences);
  const { fines, raised } = $derived(takings.value ?? { fines: [], raised: null });
  setCompany(() => fines.map(({ name }) => name));
  const shown = $derived(fines.slice(0, raised === null ? 7 : 4));
</script>

<Shrink largest={6}>
  {#if appeal && raised !== null}
    <h2>{cash.raised}</h2>
    <p><b>{formatCents(raised, currency)}</b> {cash.ofTarget(formatCents(appeal.target, currency))}</p>
    <div class="bar"><div style:width="{Math.min(100, (100 * raised) / appeal.target)}%"></div></div>
  {/if}
  {#if shown.length > 0}
    <h2>{cash.fines}</h2>
    <ol>
      {#each shown as { name, cents }, at (at)}<li>
          <Name {name} size={unit * 5.5} {unit} /><span>{formatCents(cents, currency)}</span>
        </li>{/each}
    </ol>
    {#if fines.length > shown.length}<small>{tonight.more(fines.length - shown.length)}</small>{/if}
  {/if}
</Shrink>

<style>
  p,
  li,
  small {
    line-height: 1.15;
  }
  b {
    color: var(--accent);
    font-size: 2.2em;
  }
  .bar {
    height: 0.8em;
    margin-bottom: 0.4em;
    background: var(--felt);
  }
  .bar div {
    height: 100%;
    background: var(--best);
  }
  li {
    display: flex;
    align-items: center;
    gap: 1em;
    font-weight: 700;
  }
  small {
    color: var(--muted);
    font-size: var(--least);
  }
</style>
