<script lang="ts">
  /** A pile of beer mats, fanned out as far as its room allows. It fills the height and width that it is given. */
  const { count }: { count: number } = $props();

  const WIDEST_STEP = 46;
  const NARROWEST_STEP = 9;

  let width = $state(0);
  let height = $state(0);

  const room = $derived(height > 0 ? (width / height) * 100 : 0);
  const drawn = $derived(room < 100 ? 0 : Math.min(count, 1 + Math.floor((room - 100) / NARROWEST_STEP)));
  const step = $derived(Math.min(WIDEST_STEP, (room - 100) / Math.max(1, drawn - 1)));
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <svg viewBox="0 0 {room} 100" aria-hidden="true">
    {#each { length: drawn }, at (at)}
      <g transform="translate({room - 50 - (drawn - 1 - at) * step} 50)">
        <circle r="48" fill="#ecd9a8" stroke="#5b4a25" stroke-width="3" />
        <circle r="36" fill="none" stroke="#a5301c" stroke-width="5" />
        <path d="M0-22 6-7 22-7 9 3 14 19 0 9-14 19-9 3-22-7-6-7Z" fill="#a5301c" />
      </g>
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
