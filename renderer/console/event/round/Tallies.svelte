<script lang="ts">
  import { MEASURES } from '../../../../engine/tournament/tournament';
  import type { SeatView } from '../../../../engine/tournament/view';
  import type { Text } from '../../../../text';
  import { noteOn } from '../../../../text/event-sheets';

  const { seats, text }: { seats: readonly SeatView[]; text: Text } = $props();

  const { event } = $derived(text);
  const ranked = $derived([...seats].sort((a, b) => (a.place ?? seats.length) - (b.place ?? seats.length)));
</script>

<table class="figures">
  <caption>{event.measures}</caption>
  <tbody>
    {#each ranked as seat (seat.id)}
      <tr class={{ through: seat.through }}>
        <td>{seat.place ?? '–'}</td>
        <th scope="row">
          <bdi>{seat.name}</bdi>
          <small>{noteOn(seat, text)}</small>
        </th>
        {#each MEASURES as measure (measure)}<td>{event.figure(seat[measure])}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.9em;
  }
  caption {
    color: var(--muted);
    font-size: 0.8em;
    text-align: end;
  }
  th {
    width: 100%;
    text-align: start;
  }
  th,
  td + td {
    padding-left: 0.6em;
  }
  td {
    text-align: end;
    white-space: nowrap;
  }
  small {
    font-weight: 500;
  }
  .through {
    color: var(--best);
  }
</style>
