<script lang="ts">
  import { depthDrawn } from '../board/depth';
  import type { Moment } from '../board/moments/moment';
  import Picture from '../board/moments/Picture.svelte';
  import { rowsOf } from '../board/row';
  import SeatList from '../board/SeatList.svelte';
  import { storyOf } from '../board/story';
  import { titleOf } from '../board/title';
  import { BLANK } from '../keys/draft';
  import { asOverruled, overruling } from '../link/overruled';
  import { heatOf, type GameScene } from '../link/scene';
  import { abridge } from '../ui/abridge';

  const { scene, moment, wide, size }: { scene: GameScene; moment: Moment | null; wide: boolean; size: number } =
    $props();

  const MOST_COLUMNS = 4;
  /** The story's room, in ems. */
  const ROOM = 50;

  const { view, text } = $derived(scene);
  const overruled = $derived(overruling(scene));
  const depth = $derived(depthDrawn(view, BLANK, heatOf(scene) !== undefined));
  const rows = $derived(rowsOf({ ...scene, view: overruled ? asOverruled(view) : view, draft: BLANK }, depth, [], []));
  const { news = '', next = '' } = $derived(storyOf(scene, overruled, depth));
  const columns = $derived(wide ? Math.ceil(rows.length / Math.ceil(rows.length / MOST_COLUMNS)) : 1);
  const tell = (part: string): string => abridge(part, view, wide ? ROOM : ROOM * 0.75, `${news} ${next}`);
</script>

<section style:--columns={columns} style:--unit="{size / 14}px" data-rev={view.rev}>
  <h2>
    <bdi class={wide ? 'shortened' : 'two-lines'}>{titleOf(scene)}</bdi>
    {#if depth !== 'legs' && view.phase !== 'over'}<span>{text.board.bank} {view.bank}</span>{/if}
  </h2>
  <SeatList {rows} {depth} {size} {text} />
  {#if moment?.lines}
    {#key moment}<div class="line moment" role="alert" data-moment={moment.kind}>
        <Picture {moment} />
        <p><b>{abridge(moment.lines[0], view, ROOM / 2)}</b></p>
      </div>{/key}
  {:else}
    <div class="line"><p role="status"><b>{tell(news)}</b> {tell(next)}</p></div>
  {/if}
</section>

<style>
  bdi {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .shortened,
  span {
    white-space: nowrap;
  }
  .two-lines {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.8em;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 2.2em;
    padding: 0.1em 0.35em;
    overflow-wrap: anywhere;
  }
  p {
    font-size: 0.9em;
  }
  b {
    color: var(--accent);
  }
  .moment {
    background: var(--felt);
  }
  .moment p {
    font-size: 1.2em;
  }
</style>
