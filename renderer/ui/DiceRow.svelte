<script lang="ts">
  import type { Face } from '../../engine/types';
  import Die from '../art/Die.svelte';

  const { dice }: { dice: readonly (Face | null)[] } = $props();
</script>

<span>
  {#each dice as face, at (at)}<Die {face} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.14em;
  }
</style>
