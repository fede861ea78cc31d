<svelte:options namespace="svg" />

<script lang="ts">
  /** One beer mat, 100 units wide, centred on (`x`, 50). */
  const { x = 50 }: { x?: number } = $props();
</script>

<g transform="translate({x} 50)">
  <circle r="48" fill="#ecd9a8" stroke="#5b4a25" stroke-width="3" />
  <circle r="36" fill="none" stroke="#a5301c" stroke-width="5" />
  <path d="M0-22 6-7 22-7 9 3 14 19 0 9-14 19-9 3-22-7-6-7Z" fill="#a5301c" />
</g>
