<script lang="ts">
  import Cup from '../art/Cup.svelte';

  const { pouring }: { pouring: boolean } = $props();
</script>

<span class={{ pouring }}><Cup /></span>

<style>
  span {
    display: block;
    transform: rotate(-100deg);
  }
  @media (prefers-reduced-motion: no-preference) {
    .pouring {
      animation: pour 0.3s ease-out;
    }
  }
  @keyframes pour {
    from {
      transform: translateX(-0.15em) rotate(-165deg);
    }
  }
</style>
