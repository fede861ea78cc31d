<script lang="ts">
  import { MEASURES } from '../../engine/tournament/tournament';
  import type { StandingView, TeamView, TournamentView } from '../../engine/tournament/view';
  import type { Text } from '../../text';
  import type { Link } from '../link/link.svelte';
  import { watchStandings } from '../link/standings.svelte';
  import TileName from './TileName.svelte';
  import Tiles from './Tiles.svelte';

  const { link, view, text, unit }: { link: Link; view: TournamentView; text: Text; unit: number } = $props();

  const live = watchStandings(() => link);

  const { event, league } = $derived(text);
  const { ranked } = $derived(live);
  const knockOut = $derived(view.plan.format === 'knock-out');
  /** Unplayed games give fractional figures. */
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

{#snippet heading()}
  <p class="heading">
    <i>{event.columns.place}</i>
    {#each MEASURES as measure (measure)}<span class={measure}><i>{event.headings[measure]}</i></span>{/each}
  </p>
{/snippet}

<div class="lists">
  <section>
    <h2 class={{ provisional: live.provisional }}>
      {live.provisional ? event.provisionalAbout : event.shows.standings}
    </h2>
    <Tiles items={ranked} tile={{ width: knockOut ? 23 : 21, height: 1.25 }} {unit} {heading} down>
      {#snippet children(row: StandingView, size: number)}
        <p class={{ through: row.through }}>
          <b>{live.placeOf(row) ?? '–'}</b><TileName name={row.name} {size} {unit} />
          <small>{noteOn(row)}</small>
          {#each MEASURES as measure (measure)}<span class={measure}>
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
      <Tiles items={view.teams} tile={{ width: 18, height: 1.25 }} {unit} {heading} down>
        {#snippet children(team: TeamView, size: number)}
          <p>
            <b>{team.place}</b><TileName name={team.id} {size} {unit} />
            {#each MEASURES as measure (measure)}<span class={measure}>{league.decimal(team[measure])}</span>{/each}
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
    display: flex;
    flex: none;
    justify-content: flex-end;
    width: 2.7em;
  }
  .lost {
    width: 1.8em;
  }
  .provisional {
    color: var(--accent);
  }
  i {
    color: var(--muted);
    font-size: var(--least);
    font-style: normal;
  }
  .heading > i {
    flex: 1;
  }
</style>
