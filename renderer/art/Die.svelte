<script lang="ts" module>
  import type { Face } from '../../engine/types';

  /** Pip positions on a 3×3 grid, numbered row by row. */
  const PIPS: Readonly<Record<Face, readonly number[]>> = {
    1: [4],
    2: [2, 6],
    3: [2, 4, 6],
    4: [0, 2, 6, 8],
    5: [0, 2, 4, 6, 8],
    6: [0, 2, 3, 5, 6, 8],
  };
</script>

<script lang="ts">
  /** `face` is null for a die not entered yet. */
  const { face, red = false }: { face: Face | null; red?: boolean } = $props();
</script>

<svg
  class={['art die', { red }]}
  viewBox="0 0 100 100"
  role={face ? 'img' : 'presentation'}
  aria-label={face?.toString()}
>
  {#if face}
    <rect class="edge" y="4" width="100" height="96" rx="19" />
    <rect class="face" width="100" height="95" rx="19" />
    {#each PIPS[face] as place (place)}
      <circle cx={25 + (place % 3) * 25} cy={23 + Math.floor(place / 3) * 25} r={face === 1 ? 13 : 9.5} />
    {/each}
  {:else}
    <rect class="awaited" x="3" y="3" width="94" height="94" rx="17" />
  {/if}
</svg>

<style>
  .die {
    --face: var(--cream);
    --edge: #b9ab88;
    fill: #17120c;
  }
  .red {
    --face: #c62a1c;
    --edge: #7c150c;
    fill: #fff;
  }
  .face {
    fill: var(--face);
  }
  .edge {
    fill: var(--edge);
  }
  .awaited {
    fill: none;
    stroke: var(--accent);
    stroke-width: 5;
    stroke-dasharray: 13 9.4;
  }
  .red .awaited {
    stroke: var(--lowest);
  }
</style>
