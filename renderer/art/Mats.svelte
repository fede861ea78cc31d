<script lang="ts">
  import mat from './mat.svg';

  /** A pile of beer mats `size` pixels across, fanned out leftwards over at most `room` pixels. */
  const { count, size, room }: { count: number; size: number; room: number } = $props();

  const WIDEST_STEP = 0.46;
  const NARROWEST_STEP = 0.17;

  const spare = $derived(room - size);
  const drawn = $derived(spare < 0 ? 0 : Math.min(count, 1 + Math.floor(spare / (size * NARROWEST_STEP))));
  const step = $derived(Math.min(size * WIDEST_STEP, spare / Math.max(1, drawn - 1)));
  // One image, layered, so that a pile is a single element however high it grows.
  const layers = $derived(
    Array.from({ length: drawn }, (_, at) => `url("${mat}") right ${at * step}px top 0 / ${size}px no-repeat`),
  );
</script>

<span
  class="mats"
  style:width="{drawn && size + (drawn - 1) * step}px"
  style:height="{size}px"
  style:background={layers.join()}
></span>

<style>
  span {
    display: block;
    flex: none;
  }
</style>
