<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PastGame } from '../../../../protocol/records';
  import type { Text } from '../../../../text';
  import Beer from '../../../art/Beer.svelte';

  const { game, text, children }: { game: PastGame; text: Text; children: Snippet } = $props();

  let open = $state(false);

  const { history } = $derived(text);
  const rules = $derived(game.house ?? text.under({ rules: game.rules }).words.title);
</script>

<button aria-expanded={open} onclick={() => (open = !open)}>
  <svg viewBox="0 0 10 10" aria-hidden="true"><path d={open ? 'M1 3l4 4l4-4' : 'M3 1l4 4l-4 4'} /></svg>
  <b class="time">{history.dates.clock(game.time)}</b>
  <span class="where">{history.table(game.table)} · <bdi>{rules}</bdi></span>
  <span class="players">
    {#each game.players as { name }, at (at)}{at > 0 ? ', ' : ''}<bdi>{name}</bdi>{/each}
  </span>
  <span class="end">
    {#if game.loser}
      <Beer /><span>{history.lost} <b><bdi>{game.loser.name}</bdi></b></span>
    {:else}
      {history.abandoned}
    {/if}
  </span>
</button>
{#if open}{@render children()}{/if}

<style>
  button {
    display: grid;
    grid-template-columns: 0.7em 3em 13em 1fr min(20em, 25%);
    align-items: center;
    gap: 0 0.6em;
    width: 100%;
    min-height: 48px;
    padding: 0.3em;
    border-top: 1px solid var(--rule);
    overflow-wrap: anywhere;
    text-align: left;
  }
  button:hover {
    background: var(--raised);
  }
  svg {
    fill: none;
    stroke: var(--muted);
    stroke-width: 2;
  }
  .time {
    white-space: nowrap;
  }
  .where,
  .end {
    color: var(--muted);
  }
  .end {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .end b {
    color: var(--cream);
  }
  @media (max-width: 700px) {
    button {
      grid-template-columns: 0.7em 3em 1fr;
    }
    .players,
    .end {
      grid-column: 3;
    }
  }
</style>
