<script lang="ts">
  import { positionsOf } from '../../engine/dice';
  import { classOf } from '../../engine/hand';
  import type { Option } from '../../engine/odds/options';
  import { diceShowing } from '../../engine/turn';
  import type { GameEvent } from '../../engine/types';
  import { keptPositions } from '../keys/draft';
  import type { Pad } from '../keys/pad.svelte';
  import type { GameScene } from '../link/scene';
  import KeyCap from '../ui/KeyCap.svelte';
  import { handName, who } from './coach';
  import { onTray } from './on-tray';
  import PouringCup from './PouringCup.svelte';
  import Tumble from './Tumble.svelte';

  interface Props {
    scene: GameScene;
    pad: Pad;
    advice: Option | null;
    events: readonly GameEvent[];
  }

  const { scene, pad, advice, events }: Props = $props();

  const FIRST_KEY = 7;

  const { view, text, draft } = $derived(scene);
  const { seat, kept, thrown, final } = $derived(onTray(view));
  const hand = $derived(diceShowing({ kept, thrown }));
  const drawn = $derived(events.some(({ type }) => type === 'drawn'));
  const choosing = $derived(!final && !view.computersMove && view.legal.throw !== undefined && thrown.length > 1);
  const marked = $derived(choosing ? keptPositions(draft, thrown) : []);
  const advised = $derived(advice?.move === 'throw' ? positionsOf(advice.keep, thrown) : marked);
  const offered = $derived(pad.promptAt(scene).choices.flatMap(({ key, hidden }) => (hidden ? [] : key)));
  const throws = $derived(view.players[(seat ?? 0) - 1]?.turn?.throws ?? 0);
</script>

<section>
  <h1>
    {(final ? text.walkUp.handOf : text.walkUp.turnOf)(who(view, seat))}
    {#if !final && throws > 0}<small>{text.board.throwOf(throws, view.limit ?? 3)}</small>{/if}
  </h1>
  {#key view.rev}
    <div class="dice">
      <PouringCup pouring={drawn} />
      {#each { length: 3 }, at (at)}
        {const place = $derived(at - kept.length)}
        {const key = $derived(String(FIRST_KEY + place))}
        {const isKept = $derived(place < 0 || marked.includes(place))}
        {const mayKeep = $derived(choosing && place >= 0 && offered.includes(key))}
        <button
          class={{ kept: isKept && !final }}
          disabled={!choosing || place < 0}
          aria-pressed={mayKeep ? isKept : undefined}
          aria-label={kept.length + thrown.length > at ? undefined : text.keys.dice}
          onclick={(click) => pad.tap(key, click)}
        >
          <Tumble face={kept[at] ?? thrown[place] ?? null} {at} tumbling={drawn && place >= 0} />
          <span class={['label', { advised: mayKeep && advised.includes(place) !== isKept }]}>
            {#if mayKeep}<KeyCap {key} />{/if}{#if isKept && !final}{text.walkUp.kept}{:else if mayKeep}{text.walkUp
                .keep}{/if}
          </span>
        </button>
      {/each}
    </div>
  {/key}
  <p>
    {#if hand}
      {handName(view, hand, text)}<small>{text.guide.madeOf[classOf(hand, view.switches.specials)]}</small>
    {/if}
  </p>
  <div class="beaten">
    {#if hand && advice}{text.walkUp.beatenBy[classOf(hand, view.switches.specials)]}{/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    min-width: 0;
    font-weight: 700;
  }
  h1,
  p {
    height: 1.1em;
    font-size: calc(var(--unit) * 7);
    white-space: nowrap;
  }
  p {
    color: var(--accent);
    font-size: calc(var(--unit) * 6);
  }
  .beaten {
    height: 2.2em;
    padding: 0 0.5em;
    font-size: max(var(--least), var(--unit) * 4);
    font-weight: 500;
    text-align: center;
  }
  small {
    margin-left: 0.4em;
    color: var(--muted);
    font-size: max(var(--least), 0.6em);
    font-weight: 500;
  }
  .dice {
    display: flex;
    align-items: flex-start;
    gap: 0.14em;
    font-size: calc(var(--wide) * 0.11);
  }
  :global(.narrow) .dice {
    font-size: calc(var(--unit) * 18);
  }
  button {
    width: 1em;
    padding-top: 0.08em;
    color: inherit;
  }
  button:disabled {
    cursor: default;
  }
  .kept {
    padding: 0 0 0.08em;
  }
  .kept :global(.die) {
    --face: #ffe08a;
  }
  .label {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    height: 1.7em;
    margin-top: 0.5em;
    border-radius: 0.3em;
    font-size: max(var(--least), 0.19em);
    white-space: nowrap;
  }
  .advised {
    background: var(--fill);
    color: var(--ink);
  }
</style>
