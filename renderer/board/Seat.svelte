<script lang="ts">
  import type { GameEvent } from '../../engine/types';
  import type { PlayerView } from '../../engine/view';
  import Mats from '../art/Mats.svelte';
  import { numberKey } from '../keys/choices';
  import type { GameScene } from '../link/scene';
  import { hasMoreLetters, shorten } from '../ui/abridge';
  import Fit from '../ui/Fit.svelte';
  import { emsWide } from '../ui/measure.svelte';
  import Badges from './Badges.svelte';
  import type { BoardLayout } from './layout';
  import { seatStatus } from './seat';
  import Throw from './Throw.svelte';

  interface Props {
    scene: GameScene;
    seat: number;
    player: PlayerView;
    layout: BoardLayout;
    events: readonly GameEvent[];
    /** Called with the width that the name and badges need. */
    onneed: (room: number) => void;
  }

  const { scene, seat, player, layout, events, onneed }: Props = $props();

  const LONGEST_WHOLE_NAME = 12;

  let badgesWidth = $state(0);

  const { view, text } = $derived(scene);
  const status = $derived(seatStatus(scene, seat, player));
  const short = $derived(!hasMoreLetters(player.name, LONGEST_WHOLE_NAME));
  const least = $derived(short ? layout.leastName : layout.leastText);
  const nameWidth = $derived((emsWide(shorten(player.name, LONGEST_WHOLE_NAME)) + 0.4) * least);

  $effect(() => {
    onneed(nameWidth + badgesWidth);
  });
</script>

<li
  class={[
    'seat',
    layout.shape,
    { oneLine: layout.oneLine },
    status.mark,
    { out: !player.playing && view.phase !== 'over' },
  ]}
  aria-current={seat === view.toPlay}
  data-seat={seat}
>
  <span class="number">{numberKey(seat, view.players.length)}</span>
  <span class="who">
    <span
      class="name"
      title={player.name}
      style:--needs="{nameWidth}px"
      style:max-width="{(emsWide(player.name) + 0.3) * layout.name}px"
    >
      <Fit text={player.name} size={layout.name} {least} whole={short} />
    </span>
    <Badges {scene} {seat} {player} bind:width={badgesWidth} />
  </span>
  <span class="dice"><Throw {status} events={events.filter((event) => 'seat' in event && event.seat === seat)} /></span>
  <span class="status">
    {#if status.label}<span class="label">
        <Fit text={status.label} size={layout.label} least={layout.leastText} />
      </span>{/if}
    {#if status.note}<span class="note" style:font-size="{layout.note}px">{status.note}</span>{/if}
  </span>
  <span class="pile" data-pile={seat}><Mats count={player.deckels} /></span>
  <span class={['count', { none: player.deckels === 0 }]} style:font-size="{layout.count}px">
    {player.deckels}<span class="unseen"> {player.deckels === 1 ? text.words.deckel : text.words.deckels}</span>
  </span>
</li>

<style>
  .seat {
    --number: max(0.55em, var(--least) * 1.15);
    --status: max(3.3em, var(--least) * 9);
    display: grid;
    min-width: 0;
    min-height: 0;
    align-content: center;
    align-items: center;
    padding: 0 calc(var(--scale) * 0.22);
    column-gap: calc(var(--scale) * 0.2);
    border-radius: calc(var(--unit) * 1.5);
    background: #1b3327;
    font-size: var(--scale);
    line-height: 1;
  }
  .oneLine {
    --status: min(var(--least) * 14.5, 40%);
  }
  .line {
    --count: max(1.05em, var(--least) * 2.5);
    --spare: calc(100% - var(--number) - var(--status) - var(--count) - 3.65em);
    grid-template:
      'number who dice status pile count' / var(--number) minmax(min(var(--who), var(--spare)), 1.4fr)
      2.65em var(--status) minmax(0, 1fr) var(--count);
  }
  .stack {
    grid-template:
      'number who dice count' 0.9em
      'number status dice count' 0.55em / var(--number) minmax(0, 1fr) 2.65em 1.3em;
  }
  .pair {
    grid-template:
      'number who who who count' 1em
      'number dice status pile count' 1em / var(--number) 2.65em var(--status) minmax(0, 1fr) 1.35em;
  }
  .card {
    grid-template:
      'number who who' minmax(1em, auto)
      'dice dice dice' 1.3em
      'status status status' 0.95em
      'pile pile count' 1.1em / 0.45em minmax(0, 1fr) 1.35em;
  }
  .lowest {
    background: #3a221a;
  }
  .out {
    background: none;
    box-shadow: inset 0 0 0 calc(var(--unit) * 0.15) var(--line);
    color: var(--muted);
  }
  [aria-current='true'] {
    background: var(--tint);
    box-shadow: inset 0 0 0 min(0.05em, var(--unit) * 0.6) var(--accent);
  }
  .number {
    grid-area: number;
    color: var(--muted);
    font-size: max(0.42em, var(--least));
    font-weight: 700;
    text-align: center;
  }
  [aria-current='true'] .number {
    padding: 0.15em 0;
    border-radius: 0.25em;
    background: var(--accent);
    color: var(--night);
  }
  .who {
    display: flex;
    grid-area: who;
    min-width: 0;
    align-items: center;
    gap: calc(var(--unit) * 0.6);
  }
  .name {
    display: flex;
    flex: 1;
    min-width: 0;
  }
  .card .who {
    flex-wrap: wrap;
  }
  .card .name {
    flex-basis: calc(var(--needs) * 0.85);
  }
  .dice {
    grid-area: dice;
    font-size: 0.8em;
  }
  .card .dice {
    font-size: 1.1em;
  }
  .status {
    display: flex;
    grid-area: status;
    flex-direction: column;
    min-width: 0;
    gap: 0.03em;
  }
  .oneLine .status {
    flex-direction: row;
    align-items: baseline;
    gap: var(--unit);
  }
  .label {
    display: flex;
    flex: 1;
  }
  [aria-current='true'] .label {
    color: var(--accent);
  }
  .note {
    color: var(--muted);
    font-weight: 700;
    white-space: nowrap;
  }
  .best .note {
    color: var(--best);
  }
  .lowest .note {
    color: var(--lowest);
  }
  .best .note::before,
  .lowest .note::before {
    content: '';
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.25em;
    background: currentcolor;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  .lowest .note::before {
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
  .pile {
    grid-area: pile;
    height: 0.76em;
  }
  /* No room for mats here, but the payment animation still needs a target. */
  .stack .pile {
    grid-area: count;
    justify-self: end;
    width: 0;
  }
  .count {
    grid-area: count;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    line-height: 0.9;
    text-align: end;
  }
  .none {
    color: var(--muted);
  }
</style>
