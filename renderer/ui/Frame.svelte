<script lang="ts">
  import type { Snippet } from 'svelte';
  import { plateOf, USUAL_ACCENT } from './accent';
  import { leastSize } from './least';

  interface Props {
    /** The picture's offset (x, y) within its margins, from 0 to 1; null to use the full area. */
    place: readonly [number, number] | null;
    /** The venue's colour, if it has one. */
    accent: string | null | undefined;
    /** Receives 1% of the shorter side in pixels, the unit of every size on the board. */
    children: Snippet<[unit: number]>;
  }

  const { place, accent, children }: Props = $props();

  /** A TV's overscan takes up to 3% of each side. */
  const CLEAR = 0.031;
  const DRIFT = 0.014;

  let width = $state(0);
  let height = $state(0);

  const unit = $derived(Math.min(width, height) / 100);

  const plate = $derived(plateOf(accent ?? USUAL_ACCENT));

  function margins(side: number, share?: number): string {
    return (share === undefined ? [0, 0] : [share, 1 - share])
      .map((part) => `${side * (CLEAR + DRIFT * part)}px`)
      .join(' ');
  }
</script>

<div
  class={['board', { squat: width < height * 1.7, narrow: width < height * 1.2, tall: width < height * 0.8 }]}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
  style:padding-inline={margins(width, place?.[0])}
  style:padding-block={margins(height, place?.[1])}
  style:--unit="{unit}px"
  style:--fill={plate.fill}
  style:--ink={plate.ink}
  style:--wide="{width}px"
  style:--least="{leastSize('text', unit)}px"
>
  {#if unit > 0}{@render children(unit)}{/if}
</div>

<style>
  .board {
    display: flex;
    flex-direction: column;
    gap: calc(var(--unit) * 0.6);
    width: 100%;
    height: 100%;
    contain: strict;
    background: var(--cloth);
    /* Text is fitted to this face, whatever the page around the board uses. */
    font-family: 'Barlow Condensed', 'Fira Sans Extra Condensed', sans-serif;
    font-weight: 500;
    user-select: none;
    /* Without this, some systems round each letter's width, making text wider than measured. */
    text-rendering: geometricPrecision;
  }
</style>
