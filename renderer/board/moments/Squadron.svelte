<script lang="ts">
  import Plane from '../../art/Plane.svelte';

  /** Each plane's distance from the top in percent, and its delay in seconds. */
  const FORMATION = [
    [0, 0],
    [81, 0.35],
    [1, 0.9],
    [80, 1.25],
  ] as const;
</script>

{#each FORMATION as [top, delay] (top)}
  <span style:top="{top}%" style:animation-delay="{delay}s"><Plane /></span>
{/each}

<style>
  span {
    position: absolute;
    left: -1em;
    width: calc(100% + 1em);
    font-size: calc(var(--unit) * 13);
    animation: fly 3s linear both;
  }
  @keyframes fly {
    to {
      transform: translateX(100%);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    span {
      left: 4%;
      animation: none;
    }
    span:nth-of-type(n + 3) {
      left: calc(96% - 1em);
    }
  }
</style>
