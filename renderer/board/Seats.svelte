<script lang="ts">
  import { seatsInDanger } from '../../engine/danger';
  import type { TonightRow } from '../../engine/records/tonight';
  import type { Depth, GameEvent } from '../../engine/types';
  import { capital } from '../../text/vocabulary';
  import type { GameScene } from '../link/scene';
  import { emsWide } from '../ui/measure.svelte';
  import { badgesWidth } from './badges';
  import { cellsOf, placed } from './cells';
  import { layOut } from './layout';
  import { nameRoom } from './name-room';
  import { rowsOf, type Row } from './row';
  import Seat from './Seat.svelte';
  import { tallyWidth } from './tally';
  import { keepUnchanged } from './unchanged';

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
  const unchanged: ((row: Row) => Row)[] = [];
  const rows = $derived(
    rowsOf(scene, depth, danger, tonight).map((row, at) => (unchanged[at] ??= keepUnchanged())(row)),
  );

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
  const tallies = $derived.by(() => {
    const widths = rows.flatMap(({ tally }) => (tally ? tallyWidth(tally, text, sizes.oneLine) : []));
    return widths.length > 0 ? Math.max(emsWide(text.tonight.title), ...widths) : 0;
  });
  const cells = $derived(cellsOf(sizes, { depth, names, tallies, legs }));
  const common = $derived({ depth, legs, sizes, cells, text });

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
  <!-- Svelte passes on an item only if it has changed, so a key never visits the seats that stay as they are. -->
  {#each [common] as each, only (only)}
    {#each rows as row, at (at)}
      <Seat
        {row}
        seat={at + 1}
        depth={each.depth}
        legs={each.legs}
        sizes={each.sizes}
        cells={each.cells}
        text={each.text}
        {events}
      />
    {/each}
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
