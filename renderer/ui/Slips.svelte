<script lang="ts">
  import { MEASURES } from '../../engine/tournament/tournament';
  import type { RoundView } from '../../engine/tournament/view';
  import type { Text } from '../../text';

  /** The draw, one box per table. `blanks` adds empty cells for writing down scores. */
  const { round, text, blanks }: { round: RoundView; text: Text; blanks: boolean } = $props();

  const { event, organiser } = $derived(text);
</script>

<div class={{ blanks }}>
  {#each round.heats as { table, seats } (table)}
    <section aria-label={event.table(table)}>
      <h2>
        {event.table(table)}{#if blanks}<small>
            {event.round(round.number, round.final)} · {organiser.games}: {round.games}
          </small>{/if}
      </h2>
      <table>
        {#if blanks}
          <caption>{organiser.slipAbout}</caption>
          <thead>
            <tr>
              {#each ['name', ...MEASURES] as const as column (column)}<th scope="col" class={column}>
                  {event.columns[column]}
                </th>{/each}
            </tr>
          </thead>
        {/if}
        <tbody>
          {#each seats.filter(({ place }) => place !== null) as { id, name, team } (id)}
            <tr>
              <th scope="row"><bdi>{name}</bdi> <small><bdi>{team}</bdi></small></th>
              {#each blanks ? MEASURES : [] as measure (measure)}<td></td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
  {/each}
</div>

<style>
  div:not(.blanks) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11em, 100%), 1fr));
    column-gap: 1em;
  }
  section {
    padding-top: 0.8em;
    break-inside: avoid;
  }
  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.5em;
  }
  small {
    color: var(--muted);
    font-size: 0.85em;
    font-weight: 500;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  caption {
    color: var(--muted);
    text-align: left;
  }
  th,
  td {
    padding: 0.1em 0.4em;
    border: 1px solid var(--line);
    overflow-wrap: anywhere;
    text-align: left;
  }
  td {
    height: 2.1em;
  }
  .lost,
  .legs {
    width: 16%;
  }
  .received {
    width: 40%;
  }
  @media print {
    small {
      font-size: 9pt;
    }
  }
</style>
