<script lang="ts">
  import { itemAt } from '../../engine/list';
  import type { Dice } from '../../engine/types';
  import { Fetched } from '../link/fetched.svelte';
  import type { Scene } from '../link/scene';
  import type { Screen } from '../screen.svelte';
  import DiceRow from '../ui/DiceRow.svelte';
  import Shrink from '../ui/Shrink.svelte';
  import PouringCup from './PouringCup.svelte';
  import { SPACE } from './prompts';
  import Tumble from './Tumble.svelte';

  const { screen, scene }: { screen: Screen; scene: Scene } = $props();

  const THROW_MS = 3500;
  // prettier-ignore
  const THROWS: readonly Dice[] = [[4, 6, 1], [5, 3, 4], [1, 5, 1], [2, 6, 3], [4, 4, 4], [1, 1, 1], [6, 2, 6]];
  /** The picture moves a little every few minutes, so that it doesn't burn into the screen. */
  const THROWS_IN_PLACE = 50;

  const { text, venue } = $derived(scene);
  const best = new Fetched(() => screen.link, 'bestHands');
  const hands = $derived(best.value?.hands ?? []);

  let thrown = $state(0);
  const drift = $derived(Math.floor(thrown / THROWS_IN_PLACE) % 3);
  $effect(() => {
    const timer = setInterval(() => thrown++, THROW_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="rest" style:--drift={drift}>
  <section class="call">
    <Shrink largest={11}>
      {#if screen.logo.url}<img class="logo" src={screen.logo.url} alt="" />{/if}
      <h1>{venue.preferences.name ?? text.board.title}</h1>
      {#key thrown}
        <span class="dice" aria-hidden="true">
          <PouringCup pouring />
          {#each itemAt(THROWS, thrown % THROWS.length) as face, at (at)}<Tumble {face} {at} tumbling />{/each}
        </span>
      {/key}
      {#if scene.role !== 'watcher'}
        <button onclick={(click) => screen.pad.tap(SPACE, click)}>
          {text.walkUp.press}<small>{text.walkUp.touch}</small>
        </button>
      {/if}
    </Shrink>
  </section>
  {#if hands.length > 0}
    <section class="best">
      <h2>{text.walkUp.bestHands}</h2>
      <ol>
        {#each hands as { game, letters, dice, throws } (game)}
          <li><b>{letters || '···'}</b><span><DiceRow {dice} /></span><small>{text.walkUp.inThrows(throws)}</small></li>
        {/each}
      </ol>
    </section>
  {/if}
</div>

<style>
  .rest {
    display: flex;
    flex: 1;
    gap: calc(var(--unit) * 3);
    padding: calc(var(--unit) * var(--drift)) calc(var(--unit) * (2 - var(--drift)))
      calc(var(--unit) * (2 - var(--drift))) calc(var(--unit) * var(--drift));
    text-align: center;
  }
  :global(.narrow) .rest {
    flex-direction: column;
  }
  .call {
    --gap: 0.6em;
    display: flex;
    flex: 1;
    min-width: 0;
  }
  /* The whole screen is the button. */
  button::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  img {
    height: 1.3em;
    object-fit: contain;
  }
  h1 {
    font-size: 1em;
  }
  .dice {
    display: flex;
    justify-content: center;
    gap: 0.14em;
    font-size: min(2em, var(--wide) * 0.095);
  }
  :global(.narrow) .dice {
    font-size: 1.6em;
  }
  button {
    color: var(--accent);
    font-weight: 700;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: calc(var(--unit) * 4);
    font-weight: 500;
  }
  .best {
    align-self: center;
    padding: calc(var(--unit) * 3);
    border-radius: calc(var(--unit) * 2);
    background: var(--felt);
    font-size: calc(var(--unit) * 5);
  }
  h2 {
    font-size: 1em;
  }
  li {
    display: grid;
    grid-template-columns: 2.2em auto 4em;
    align-items: center;
    gap: 0.3em;
    margin-top: 0.45em;
  }
  li b {
    color: var(--accent);
    font-size: 1.2em;
  }
  li span {
    display: flex;
    font-size: 1.3em;
  }
</style>
