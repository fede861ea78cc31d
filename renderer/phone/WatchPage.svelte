<script lang="ts">
  import { range } from '../../engine/list';
  import { Fetched } from '../link/fetched.svelte';
  import type { Link } from '../link/link.svelte';
  import type { Scene } from '../link/scene';
  import { watchWall } from '../link/wall.svelte';
  import Ledger from '../ui/Ledger.svelte';
  import SheetTable from '../ui/SheetTable.svelte';
  import Slips from '../ui/Slips.svelte';
  import FindMe from './FindMe.svelte';

  const { link, scene }: { link: Link; scene: Scene } = $props();

  const tournament = new Fetched(() => link, 'tournament');
  // A tournament gives its number of tables, so spectators needn't subscribe to every table's updates.
  const wall = watchWall(() => (heats > 0 ? null : link));

  const { text, venue } = $derived(scene);
  const { event, sharing } = $derived(text);
  const view = $derived(venue.event && tournament.value?.view);
  const round = $derived(view?.rounds.at(-1));
  const heats = $derived(venue.event?.heats.length ?? 0);
  const tables = $derived(heats > 0 ? range(1, heats) : [...new Set([1, ...wall.keys()])].sort((a, b) => a - b));
  const shows = $derived(venue.event ? (['wall', 'seating', 'standings'] as const) : (['wall'] as const));
</script>

<main>
  <Ledger>
    <h1><bdi>{venue.event?.title ?? venue.preferences.name ?? text.board.title}</bdi></h1>
    {#if venue.event}<p class="stage">{event.stage(venue.event)}</p>{/if}
    {#if link.failure}<p class="alarm" role="alert">{text.board.offline}</p>{/if}
    {#if view?.entrants.length}<FindMe {link} {view} {text} />{/if}
    <nav class="row" aria-label={sharing.watch}>
      <a class="button main" href="/tv">{event.shows.auto}</a>
      {#each shows as show (show)}<a class="button" href="/{show}">{event.shows[show]}</a>{/each}
      <a class="button" href="/score">{sharing.score}</a>
    </nav>
    <nav class="row" aria-label={sharing.tables}>
      {#each tables as table (table)}<a class="button" href="/board?table={table}">{event.table(table)}</a>{/each}
    </nav>
    {#if venue.event?.awaitsPrizes}
      <p>{event.nothing.podium}</p>
    {:else if view && round?.started}
      <h2>{event.sheets.results}</h2>
      <SheetTable {view} sheet="results" {text} />
    {:else if round}
      <h2>{event.sheets.draw}</h2>
      <Slips {round} {text} blanks={false} />
    {/if}
  </Ledger>
</main>

<style>
  main {
    padding: 0.6rem;
  }
  h1 {
    padding-top: 0.6rem;
    overflow-wrap: anywhere;
  }
  .stage,
  h2 {
    color: var(--accent);
    font-size: 1.3rem;
    font-weight: 700;
  }
  nav {
    margin: 0.8rem 0;
  }
  a {
    flex: auto;
    justify-content: center;
  }
</style>
