<script lang="ts">
  import type { Depth } from '../../engine/types';
  import type { Text } from '../../text';
  import Bone from '../art/Bone.svelte';
  import { setCompany } from '../ui/company';
  import Fit from '../ui/Fit.svelte';
  import type { Row } from './row';
  import Throw from './Throw.svelte';

  /** The seats as plain lines, for where the board is small: a crowded phone, or a stream. `size` is in pixels. */
  const { rows, depth, size, text }: { rows: readonly Row[]; depth: Depth; size: number; text: Text } = $props();

  setCompany(() => rows.map(({ name }) => name));
</script>

<ol aria-label={text.board.players} style:font-size="{size}px">
  {#each rows as { number, name, status, legs, deckels, current, out }, at (at)}
    <li class={{ out }} aria-current={current} data-seat={at + 1}>
      <small>{number}</small>
      <span class="name"><Fit text={name} {size} least={size * 0.8} /></span>
      {#each { length: legs }, leg (leg)}<span role="img" aria-label={text.board.holdsLeg}><Bone /></span>{/each}
      {#if depth === 'dice' && (status.covered || status.dice.some(({ face }) => face))}<Throw
          {status}
          seat={at + 1}
          events={[]}
        />{/if}
      {#if depth !== 'legs'}<b class="count">{deckels}</b>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(var(--columns, 1), minmax(0, 1fr));
    gap: 1px;
    line-height: 1;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-height: var(--seat-height, 1.5em);
    padding-inline: 0.35em;
    background: var(--panel);
  }
  .name {
    display: flex;
    flex: 1;
    min-width: 0;
  }
  small {
    font-size: 0.8em;
  }
  b {
    min-width: 1em;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .out {
    color: var(--muted);
  }
  [aria-current='true'] {
    background: var(--fill);
    color: var(--ink);
  }
</style>
