<script lang="ts">
  import type { Face } from '../../engine/types';
  import Die from '../art/Die.svelte';

  /** A die at place `at` on the tray. If it is `tumbling`, it comes out of the cup on the left. */
  const { face, at, tumbling }: { face: Face | null; at: number; tumbling: boolean } = $props();
</script>

<span class={{ tumbling }} style:--at={at}><Die {face} /></span>

<style>
  span {
    display: block;
  }
  @media (prefers-reduced-motion: no-preference) {
    .tumbling {
      animation: tumble calc(0.45s + var(--at) * 0.08s) ease-out;
    }
  }
  @keyframes tumble {
    from {
      transform: translate(calc((var(--at) + 1) * -1.1em), -0.3em) rotate(calc(var(--at) * -110deg - 250deg))
        scale(0.35);
    }
    55% {
      transform: translate(-0.3em, 0.08em) rotate(-70deg) scale(0.9);
    }
    80% {
      transform: translate(0.02em, -0.07em) rotate(8deg);
    }
  }
</style>
