<script lang="ts" module>
  import type { Face } from '../../engine/types';

  /** All of a face's pips as one path. Their places are on a 3×3 grid, numbered row by row. */
  function pips(radius: number, ...places: number[]): string {
    const half = (way: number): string => `a${radius} ${radius} 0 0 0 ${2 * radius * way} 0`;
    return places
      .map((place) => `M${25 + (place % 3) * 25 - radius} ${23 + Math.floor(place / 3) * 25}${half(1)}${half(-1)}`)
      .join('');
  }

  const PIPS: Readonly<Record<Face, string>> = {
    1: pips(13, 4),
    2: pips(9.5, 2, 6),
    3: pips(9.5, 2, 4, 6),
    4: pips(9.5, 0, 2, 6, 8),
    5: pips(9.5, 0, 2, 4, 6, 8),
    6: pips(9.5, 0, 2, 3, 5, 6, 8),
  };
</script>

<script lang="ts">
  /** `face` is null for a die not entered yet. A `past` die is a faint reminder of the round before. */
  const { face, red = false, past = false }: { face: Face | null; red?: boolean; past?: boolean } = $props();

  const named = $derived(face !== null && !past);
</script>

<!-- The same three shapes for every face, so that a new throw creates no elements. -->
<svg
  class={['art die', { red, past, awaited: !face }]}
  viewBox="0 0 100 100"
  role={named ? 'img' : 'presentation'}
  aria-label={named ? String(face) : undefined}
>
  <rect class="edge" x="1" y="4" width="98" height="96" rx="19" />
  <rect class="face" x="3" y="3" width="94" height="90" rx="17" />
  <path d={face ? PIPS[face] : ''} />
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
  .past {
    --face: #2b4738;
    --edge: none;
    fill: #8fa697;
  }
  .face {
    fill: var(--face);
    stroke: var(--face);
    stroke-width: 5;
  }
  .edge {
    fill: var(--edge);
  }
  .awaited {
    --face: none;
    --edge: none;
  }
  .awaited .face {
    stroke: var(--accent);
    stroke-dasharray: 13 8.2;
  }
  .red.awaited .face {
    stroke: var(--lowest);
  }
</style>
