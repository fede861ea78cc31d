<script lang="ts">
  import { Fetched } from '../../link/fetched.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import Ledger from '../../ui/Ledger.svelte';
  import type { Filter } from './history/filter';
  import Filters from './history/Filters.svelte';
  import GameLine from './history/GameLine.svelte';
  import GameStory from './history/GameStory.svelte';

  const { link, scene }: { link: Link; scene: Scene } = $props();

  let filter = $state.raw<Filter>({ night: null, player: null });
  let page = $state(0);
  let top = $state<HTMLElement>();

  const past = new Fetched(
    () => link,
    'games',
    () => ({ ...filter, page }),
  );

  const { text } = $derived(scene);
  const { history } = $derived(text);

  function refilter(next: Filter): void {
    filter = next;
    page = 0;
  }

  function switchTo(next: number): void {
    page = next;
    // The button that was pressed may vanish, and Enter would then go to the game.
    top?.focus();
    top?.scrollIntoView();
  }
</script>

<Ledger>
  <h1 class="unseen" tabindex="-1" bind:this={top}>{history.title}</h1>
  {#if past.failure}<p class="alarm" role="alert">{text.failure(past.failure)}</p>{/if}
  {#if past.value}
    {const { games, older, damaged, players } = $derived(past.value)}
    <Filters past={past.value} {filter} {text} onchange={refilter} />
    {#if damaged > 0}<p class="alarm">{text.league.damaged(damaged)}</p>{/if}
    {#each games as game, at (`${game.table} ${game.game}`)}
      {#if game.night !== games[at - 1]?.night}<h2>{history.dates.day(game.night)}</h2>{/if}
      <GameLine {game} {text}><GameStory {link} {scene} {game} /></GameLine>
    {:else}
      <p class="empty">{players.length > 0 ? history.noneFound : history.empty}</p>
    {/each}
    {#if page > 0 || older}
      <div class="paging screen-only">
        <button class="button" disabled={page === 0} onclick={() => switchTo(page - 1)}>{history.newer}</button>
        {history.page(page + 1)}
        <button class="button" disabled={!older} onclick={() => switchTo(page + 1)}>{history.older}</button>
      </div>
    {/if}
  {/if}
</Ledger>

<style>
  h2 {
    padding: 0.9rem 0 0.3rem;
    font-size: 1.15em;
  }
  .empty {
    padding: 2em 0 1em;
    font-size: 1.2em;
    text-align: center;
  }
  .paging {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1rem;
    padding-top: 0.8rem;
  }
  button:disabled {
    visibility: hidden;
  }
</style>
