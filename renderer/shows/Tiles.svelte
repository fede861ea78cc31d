<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { leastSize } from '../ui/least';
  import { gridFor, type Box } from './grid';

  interface Props {
    items: readonly Item[];
    /** The size of one tile, in ems. */
    tile: Box;
    unit: number;
    /** Fill column by column instead of row by row. */
    down?: boolean;
    /** Stands above each column. Only with `down`. */
    heading?: Snippet;
    /** Also gets the tiles' font size, in pixels. */
    children: Snippet<[item: Item, size: number]>;
  }

  const { items, tile, unit, down = false, heading, children }: Props = $props();

  const PAGE_MS = 10_000;
  const LARGEST = 6.5;

  let width = $state(0);
  let height = $state(0);
  let turns = $state(0);

  const headingHeight = $derived(heading ? leastSize('text', unit) * 1.25 : 0);
  const { columns, rows, size, perPage } = $derived(
    gridFor(
      { width, height: Math.max(0, height - headingHeight) },
      tile,
      items.length,
      leastSize('text', unit),
      LARGEST * unit,
    ),
  );
  const pages = $derived(Math.max(1, Math.ceil(items.length / perPage)));
  const page = $derived(turns % pages);

  $effect(() => {
    const timer = pages > 1 ? setInterval(() => turns++, PAGE_MS) : undefined;
    return () => clearInterval(timer);
  });
</script>

<div class="tiles">
  <ol
    bind:offsetWidth={width}
    bind:offsetHeight={height}
    style:font-size="{size}px"
    style:grid-template="{heading ? `${headingHeight}px` : ''} repeat({rows}, minmax(0, {tile.height * 1.35}em)) /
    repeat({columns}, minmax(0, {tile.width * 1.35}em))"
    style:grid-auto-flow={down ? 'column' : 'row'}
  >
    {#each { length: heading && width > 0 ? columns : 0 }, at (at)}
      <li aria-hidden="true" style:grid-area="1 / {at + 1}">{@render heading?.()}</li>
    {/each}
    {#each width > 0 ? items.slice(page * perPage, (page + 1) * perPage) : [] as item, at (at)}
      <li>{@render children(item, size)}</li>
    {/each}
  </ol>
  <p>{pages > 1 ? `${page + 1} / ${pages}` : ''}</p>
</div>

<style>
  .tiles {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  ol {
    display: grid;
    flex: 1;
    min-width: 0;
    place-content: center;
    contain: size;
    line-height: 1;
  }
  li {
    display: flex;
    min-width: 0;
  }
  p {
    position: absolute;
    top: 100%;
    right: 0;
    color: var(--muted);
    font-size: var(--least);
  }
</style>
