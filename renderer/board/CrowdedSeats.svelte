<script lang="ts">
  import type { Depth } from '../../engine/types';
  import type { GameScene } from '../link/scene';
  import { rowsOf } from './row';
  import SeatList from './SeatList.svelte';

  /** For a large table on a phone: lines that stay readable, and scroll to the player at the cup if they must. */
  const { scene, depth, width, height }: { scene: GameScene; depth: Depth; width: number; height: number } = $props();

  const SIZE = { least: 17, most: 24 };
  const LINE = 1.56;

  const rows = $derived(rowsOf(scene, depth, [], []));
  const columns = $derived(width > height * 1.5 ? 2 : 1);
  const size = $derived(Math.max(SIZE.least, Math.min(SIZE.most, height / LINE / Math.ceil(rows.length / columns))));

  function followCup(list: HTMLElement): void {
    const seat = list.querySelector<HTMLElement>(`[data-seat="${scene.view.toPlay ?? 0}"]`);
    if (seat) list.scrollTop = seat.offsetTop - height / 2;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div style:--columns={columns} tabindex="0" {@attach followCup}>
  <SeatList {rows} {depth} {size} text={scene.text} />
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow-y: auto;
  }
</style>
