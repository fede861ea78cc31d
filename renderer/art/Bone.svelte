<script lang="ts">
  const { taken = false }: { taken?: boolean } = $props();
</script>

<svg class={['art', { taken }]} viewBox="0 0 150 100" aria-hidden="true">
  <path
    transform="rotate(-18 75 50)"
    d="M42 40H108A16 16 0 1 1 133 50A16 16 0 1 1 108 60H42A16 16 0 1 1 17 50A16 16 0 1 1 42 40Z"
  />
</svg>

<style>
  path {
    fill: var(--cream);
    stroke: #b9ab88;
    stroke-width: 3;
  }
  .taken path {
    fill: none;
    stroke: var(--muted);
    stroke-dasharray: 7 7;
  }
</style>
