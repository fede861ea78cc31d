<script lang="ts">
  import { MEASURES } from '../../engine/tournament/tournament';
  import type { Link } from '../link/link.svelte';
  import type { Scene } from '../link/scene';
  import { watchStandings } from '../link/standings.svelte';
  import { setCompany } from '../ui/company';
  import Fit from '../ui/Fit.svelte';

  const { link, scene, title, size }: { link: Link; scene: Scene; title: string; size: number } = $props();

  const SHOWN = 10;

  const live = watchStandings(() => link);

  const { event } = $derived(scene.text);
  // As on the TV, the winners are not given away before the podium.
  const rows = $derived(scene.venue.event?.awaitsPrizes ? [] : live.ranked.slice(0, SHOWN));

  setCompany(() => live.ranked.map(({ name }) => name));
</script>

{#if rows.length > 0}
  <section>
    <h2><Fit text={title} {size} least={size * 0.8} /></h2>
    <table>
      <thead>
        <tr>
          <th colspan="2">{live.provisional ? event.provisional : event.shows.standings}</th>
          {#each MEASURES as measure (measure)}<th scope="col">{event.headings[measure]}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row (row.id)}
          <tr>
            <td class="place">{live.placeOf(row)}</td>
            <th scope="row"><Fit text={row.name} {size} least={size * 0.8} /></th>
            {#each MEASURES as measure (measure)}<td>{event.figure(row[measure])}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  thead {
    color: var(--muted);
    font-size: 0.8em;
  }
  thead th {
    font-weight: 500;
  }
  th,
  td {
    padding: 0.15em 0.35em;
  }
  th:not([scope='col']) {
    text-align: left;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  tbody th {
    width: 100%;
  }
  .place {
    color: var(--accent);
    font-weight: 700;
  }
</style>
