<script lang="ts">
  import type { GameEvent } from '../../engine/event';
  import type { PlayerView } from '../../engine/view';
  import Mats from '../art/Mats.svelte';
  import { numberKey } from '../keys/choices';
  import type { GameScene } from '../keys/prompt';
  import Fit from '../ui/Fit.svelte';
  import Badges from './Badges.svelte';
  import type { Layout } from './layout';
  import { seatStatus } from './seat';
  import Throw from './Throw.svelte';

  interface Props {
    scene: GameScene;
    seat: number;
    player: PlayerView;
    layout: Layout;
    events: readonly GameEvent[];
  }

  const { scene, seat, player, layout, events }: Props = $props();

  const LONGEST_WHOLE_NAME = 12;

  const { view, text } = $derived(scene);
  const status = $derived(seatStatus(scene, seat, player));
  const short = $derived([...new Intl.Segmenter().segment(player.name)].length <= LONGEST_WHOLE_NAME);
  const label = $derived(Math.max(layout.scale * (layout.shape === 'line' ? 0.46 : 0.5), layout.leastText));
  const note = $derived(Math.max(layout.scale * 0.34, layout.leastText));
  const oneLine = $derived(label + note > layout.scale * 0.95);
</script>

<li
  class={['seat', layout.shape, { oneLine }, status.mark, { out: !player.playing && view.phase !== 'over' }]}
  aria-current={seat === view.toPlay}
  data-seat={seat}
>
  <span class="number">{numberKey(seat, view.players.length)}</span>
  <span class="who">
    <span class="name" title={player.name}>
      <Fit text={player.name} size={layout.name} least={short ? layout.leastName : layout.leastText} whole={short} />
    </span>
    <Badges {scene} {seat} {player} />
  </span>
  <span class="dice"><Throw {status} events={events.filter((event) => 'seat' in event && event.seat === seat)} /></span>
  <span class="status">
    {#if status.label}<span class="label"><Fit text={status.label} size={label} least={layout.leastText} /></span>{/if}
    {#if status.note}<span class="note" style:font-size="{note}px">{status.note}</span>{/if}
  </span>
  <span class="pile" data-pile={seat}><Mats count={player.deckels} /></span>
  <span class={['count', { none: player.deckels === 0 }]} style:font-size="{layout.count}px">
    {player.deckels}<span class="unseen"> {text.words.deckels}</span>
  </span>
</li>

<style>
  .seat {
    --status: 3.3em;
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
    --status: calc(var(--least) * 13);
  }
  .line {
    grid-template:
      'number who dice status pile count' / 0.55em minmax(4.9em, 1.3fr) 2.65em var(--status) minmax(0, 1fr)
      1.05em;
  }
  .pair {
    grid-template:
      'number who who who count' 0.95em
      'number dice status pile count' 0.95em / 0.55em 2.65em var(--status) minmax(0, 1fr) 1.35em;
  }
  .card {
    grid-template:
      'number who who' 0.95em
      'dice dice dice' 1.3em
      'status status status' 0.95em
      'pile pile count' 1.1em / 0.4em minmax(0, 1fr) 1.35em;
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
    background: #2b3312;
    box-shadow: inset 0 0 0 calc(var(--unit) * 0.5) var(--accent);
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
  }
  .name {
    display: flex;
    flex: 1;
    min-width: 0;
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
