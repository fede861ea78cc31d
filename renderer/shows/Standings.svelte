<script lang="ts">
  import { MEASURES } from '../../engine/tournament/tournament';
  import type { StandingView, TeamView, TournamentView } from '../../engine/tournament/view';
  import type { Text } from '../../text';
  import Tiles from './Tiles.svelte';

  const { view, text, unit }: { view: TournamentView; text: Text; unit: number } = $props();

  const { event, league } = $derived(text);
  const ranked = $derived(view.standings.filter(({ place }) => place !== null));
  const knockOut = $derived(view.plan.format === 'knock-out');
  /** Unplayed games give fractional figures, which need wider columns. */
  const parts = $derived(ranked.some((row) => MEASURES.some((measure) => !Number.isInteger(row[measure]))));
  const tied = $derived(view.ties.flatMap(({ among }) => among.map(({ id }) => id)));

  function noteOn({ id, through, round, missed }: StandingView): string {
    if (through) return event.through;
    if (tied.includes(id)) return event.rollsOff;
    // Figures from different rounds can't be compared, so label rows from an earlier round.
    if (round !== null && round !== ranked[0]?.round) return event.round(round, false);
    return missed ? event.missed(missed) : '';
  }
</script>

<div class="lists">
  <section>
    <h2>{event.measures}</h2>
    <Tiles items={ranked} tile={{ width: (knockOut ? 18 : 16) + (parts ? 5 : 0), height: 1.25 }} {unit} down>
      {#snippet children(row: StandingView)}
        <p class={{ through: row.through }}>
          <b>{row.place}</b><bdi class="shortened">{row.name}</bdi>
          <small>{noteOn(row)}</small>
          {#each MEASURES as measure (measure)}<span class={parts ? 'share' : measure}>
              {event.figure(row[measure])}
            </span>{/each}
        </p>
      {/snippet}
    </Tiles>
    {#if parts}<footer>{event.fractions}</footer>{/if}
  </section>
  {#if view.teams.length > 0}
    <section class="teams">
      <h2>{event.teams}</h2>
      <Tiles items={view.teams} tile={{ width: 17, height: 1.25 }} {unit} down>
        {#snippet children(team: TeamView)}
          <p>
            <b>{team.place}</b><bdi class="shortened">{team.id}</bdi>
            {#each MEASURES as measure (measure)}<span class="share">{league.decimal(team[measure])}</span>{/each}
          </p>
        {/snippet}
      </Tiles>
    </section>
  {/if}
</div>

<style>
  .lists,
  section {
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  :global(.narrow) .lists,
  section {
    flex-direction: column;
  }
  .teams {
    flex: 0.8;
  }
  :global(.narrow) .teams {
    margin-top: calc(var(--unit) * 4);
  }
  h2,
  footer {
    color: var(--muted);
    font-size: var(--least);
    font-weight: 500;
    text-align: center;
  }
  p {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
    margin-inline: 0.7em;
    border-bottom: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
  }
  b {
    min-width: 1.3em;
    color: var(--accent);
    text-align: end;
  }
  bdi {
    flex: 1;
  }
  small {
    color: var(--muted);
    font-size: max(0.7em, var(--least));
    white-space: nowrap;
  }
  .through,
  .through small {
    color: var(--best);
  }
  span {
    min-width: 0.9em;
    text-align: end;
  }
  .received {
    min-width: 1.5em;
  }
  .share {
    min-width: 1.8em;
  }
  .share:last-child {
    min-width: 2.8em;
  }
</style>
