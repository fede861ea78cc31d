<script lang="ts">
  import type { Entrant } from '../../engine/tournament/tournament';
  import type { TournamentView } from '../../engine/tournament/view';
  import type { Text } from '../../text';
  import type { Link } from '../link/link.svelte';
  import { watchStandings } from '../link/standings.svelte';
  import { whatsNext } from './whats-next';

  const { link, view, entrants, text }: { link: Link; view: TournamentView; entrants: readonly Entrant[]; text: Text } =
    $props();

  const live = watchStandings(
    () => link,
    () => entrants.map(({ id }) => id),
  );
</script>

{#each entrants as { id, name } (id)}
  {const { table, next } = $derived(whatsNext(view, id, text))}
  {const row = $derived(live.ranked.find((each) => each.id === id))}
  {const place = $derived(row && !link.known?.venue.event?.awaitsPrizes && live.placeOf(row))}
  <section aria-label={name}>
    <h2><bdi>{name}</bdi></h2>
    {#if table}<a class="button main" href="/board?table={table}">{text.event.table(table)}</a>{/if}
    {#if place}<p><b>{text.guest.place(place, live.placed, live.provisional && table !== null)}</b></p>{/if}
    <p>{next}</p>
  </section>
{/each}

<style>
  section {
    display: grid;
    justify-items: start;
    gap: 0.3rem;
    margin-top: 0.6rem;
    padding: 0.6rem;
    border-radius: 0.4rem;
    background: var(--night);
    font-size: 1.15rem;
    overflow-wrap: anywhere;
  }
</style>
