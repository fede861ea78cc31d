<script lang="ts">
  import Cup from '../art/Cup.svelte';
  import Die from '../art/Die.svelte';
  import type { SeatStatus } from './seat';

  const { status }: { status: SeatStatus } = $props();
</script>

<span class="throw">
  {#each status.dice as { face, kept }, at (at)}
    <span class={{ kept }}><Die {face} /></span>
  {/each}
  {#if status.covered}<Cup />{/if}
</span>

<style>
  .throw {
    display: flex;
    gap: 0.14em;
  }
  /* A kept die is smaller, and sits on a tray. */
  .kept {
    display: flex;
    justify-content: center;
    width: 1em;
    border-bottom: 0.1em solid var(--accent);
  }
  .kept > :global(.art) {
    font-size: 0.8em;
  }
</style>
