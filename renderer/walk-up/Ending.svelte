<script lang="ts">
  import type { GameReview } from '../../protocol/practice';
  import type { GameScene } from '../link/scene';
  import DiceRow from '../ui/DiceRow.svelte';
  import Shrink from '../ui/Shrink.svelte';
  import { who } from './coach';

  const { scene, review }: { scene: GameScene; review: GameReview } = $props();

  const { view, text } = $derived(scene);
  const { best } = $derived(review);
  const alone = $derived(view.players.findIndex((_, at) => who(view, at + 1) === null));
  const own = $derived(review.players[alone]);
  const loser = $derived(who(view, view.loser));
</script>

<div class="overlay" data-sheet="ending">
  <Shrink largest={5}>
    <h2>{alone >= 0 && loser !== null ? text.walkUp.won : text.walkUp.lost(loser)}</h2>
    {#if best}
      <p class="best">{text.walkUp.bestHand(who(view, best.seat))} <span><DiceRow dice={best.dice} /></span></p>
      {#if best.place}<p class="place">{text.walkUp.place(best.place)}</p>{/if}
    {/if}
    {#if own}
      <p class="review">
        {text.walkUp.luck(Math.sign(Math.round(own.luck)))}
        {own.costliest ? text.walkUp.slip(own.costliest) : text.walkUp.flawless}
      </p>
    {/if}
  </Shrink>
</div>

<style>
  div {
    --gap: 0.5em;
    text-align: center;
  }
  /* The last throw stays in sight for a moment. The keys work already. */
  @media (prefers-reduced-motion: no-preference) {
    div {
      animation: appear 2.2s;
    }
  }
  @keyframes appear {
    0%,
    85% {
      opacity: 0;
    }
  }
  h2 {
    color: var(--accent);
    font-size: 2.8em;
  }
  .best {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    font-weight: 700;
  }
  span {
    display: flex;
    font-size: 1.8em;
  }
  .place {
    color: var(--best);
    font-size: 1.3em;
    font-weight: 700;
  }
  .review {
    color: var(--muted);
    font-size: max(var(--least), 0.8em);
  }
</style>
