<script lang="ts">
  import Mat from './Mat.svelte';

  /** A pile of beer mats, fanned out to fill the available width and height. */
  const { count }: { count: number } = $props();

  const WIDEST_STEP = 46;
  const NARROWEST_STEP = 17;

  let width = $state(0);
  let height = $state(0);

  const room = $derived(height > 0 ? (width / height) * 100 : 0);
  const drawn = $derived(room < 100 ? 0 : Math.min(count, 1 + Math.floor((room - 100) / NARROWEST_STEP)));
  const step = $derived(Math.min(WIDEST_STEP, (room - 100) / Math.max(1, drawn - 1)));
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <svg viewBox="0 0 {room} 100" aria-hidden="true">
    {#each { length: drawn }, at (at)}
      <Mat x={room - 50 - (drawn - 1 - at) * step} />
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
    width: 100%;
    height: 100%;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
