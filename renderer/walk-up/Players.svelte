<script lang="ts">
  import Mats from '../art/Mats.svelte';
  import type { GameScene } from '../link/scene';
  import DiceRow from '../ui/DiceRow.svelte';
  import { who } from './coach';

  const { scene, unit }: { scene: GameScene; unit: number } = $props();

  const { view, text } = $derived(scene);
  // The engine has put the deckels back by then, but the loser is shown with them all.
  const over = $derived(view.phase === 'over');
  const size = $derived(unit * (view.players.length > 3 ? 4.6 : 7.5));
</script>

{#snippet pile(deckels: number)}
  <span class="pile">
    <Mats count={deckels} {size} room={size * 2} />
    <b>{deckels}<span class="unseen"> {text.words.deckels}</span></b>
  </span>
{/snippet}

<ul class={{ many: view.players.length > 3 }} style:font-size="{size}px">
  <li class="bank"><span class="name">{text.board.bank}</span>{@render pile(over ? 0 : view.bank)}</li>
  {#each view.players as { hand, deckels, playing }, at (at)}
    {const last = $derived(view.settled ? view.lastRound?.hands.find(({ seat }) => seat === at + 1)?.dice : null)}
    {const dice = $derived(hand ?? last)}
    <li aria-current={view.toPlay === at + 1} data-player={at + 1}>
      <span class="who">
        <b class="name shortened">{who(view, at + 1) ?? text.walkUp.you}</b>
        <span class="hand">
          {#if dice}<DiceRow {dice} />{:else if !playing && !over}<small>
              {text.board.outNow}
            </small>{/if}
        </span>
      </span>
      {@render pile(view.loser === at + 1 ? view.switches.deckels : deckels)}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-direction: column;
    gap: var(--unit);
    min-height: 0;
  }
  li {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-between;
    gap: 0.2em;
    min-height: 0;
    padding: 0 0.3em;
    border-radius: calc(var(--unit) * 2);
    background: #1b3327;
    line-height: 1;
  }
  [aria-current='true'] {
    box-shadow: inset 0 0 0 calc(var(--unit) * 0.6) var(--accent);
  }
  .bank {
    flex: none;
    background: none;
    color: var(--muted);
  }
  .who {
    display: grid;
    gap: 0.15em;
    min-width: 0;
  }
  .many .who,
  :global(.narrow) .who {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-between;
  }
  .name {
    font-size: 0.85em;
    white-space: nowrap;
  }
  .hand {
    display: flex;
    flex: none;
    align-items: center;
    height: 1em;
  }
  small {
    color: var(--muted);
    font-size: max(var(--least), 0.55em);
  }
  .pile {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: flex-end;
    gap: 0.15em;
    width: 2.9em;
  }
  .pile b {
    color: var(--cream);
    font-size: 1.3em;
  }
</style>
