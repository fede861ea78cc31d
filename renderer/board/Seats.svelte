<script lang="ts">
  import { seatsInDanger } from '../../engine/danger';
  import type { TonightRow } from '../../engine/records/tonight';
  import type { Depth, GameEvent } from '../../engine/types';
  import { capital } from '../../text/vocabulary';
  import type { GameScene } from '../link/scene';
  import { badgesWidth } from './badges';
  import { cellsOf, placed } from './cells';
  import { layOut } from './layout';
  import { nameRoom } from './name-room';
  import { rowsOf } from './row';
  import Seat from './Seat.svelte';
  import { tallyWidth } from './tally';

  interface Props {
    scene: GameScene;
    depth: Depth;
    tonight: readonly TonightRow[];
    events: readonly GameEvent[];
    /** In pixels. */
    width: number;
    height: number;
    unit: number;
  }

  const { scene, depth, tonight, events, width, height, unit }: Props = $props();

  const { view, text } = $derived(scene);
  const danger = $derived(depth === 'legs' ? [] : seatsInDanger(view));
  const rows = $derived(rowsOf(scene, depth, danger, tonight));

  // The layout depends only on these numbers, which an ordinary entry leaves as they are.
  const players = $derived(Math.max(rows.length, 1));
  const legs = $derived(view.switches.legs);
  const sizes = $derived(layOut(width, height, players, unit));
  const names = $derived(
    Math.max(
      ...rows.map(
        ({ name, badges }) => nameRoom(name, sizes).width + badgesWidth(badges, sizes.scale * 0.45, sizes.leastText),
      ),
    ),
  );
  const tallies = $derived(Math.max(0, ...rows.map(({ tally }) => (tally ? tallyWidth(tally, text, sizes.oneLine) : 0))));
  const cells = $derived(cellsOf(sizes, { depth, names, tallies, legs }));

  const headings = $derived([
    { box: cells.tally, title: text.tonight.title },
    { box: cells.recent, title: text.board.recent },
    { box: cells.count, title: capital(text.words.deckels), last: true },
    { box: cells.held, title: text.board.legs, last: true },
  ]);
</script>

{#if sizes.headings > 0}
  <div aria-hidden="true">
    {#each headings as { box, title, last }, at (at)}
      {#if box}<span class={{ last }} {@attach placed({ ...box, height: sizes.headings })}>{title}</span>{/if}
    {/each}
  </div>
{/if}
<ol aria-label={text.board.players} style:--scale="{sizes.scale}px">
  {#each rows as row, at (at)}
    <Seat {row} seat={at + 1} {depth} {legs} {sizes} {cells} {text} {events} />
  {/each}
</ol>

<style>
  ol {
    position: absolute;
    inset: 0;
    contain: strict;
  }
  span {
    position: absolute;
    display: flex;
    color: var(--muted);
    font-size: var(--least);
    line-height: 1;
    white-space: nowrap;
  }
  .last {
    justify-content: flex-end;
  }
</style>
