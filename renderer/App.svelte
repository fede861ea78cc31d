<script lang="ts">
  import { textFor } from '../text';
  import Board from './board/Board.svelte';
  import Console from './console/Console.svelte';
  import type { Screen } from './screen.svelte';

  const { screen }: { screen: Screen } = $props();

  const scene = $derived(screen.pad.scene);

  $effect(() => {
    if (scene) screen.echo(scene);
  });
</script>

<div class="page">
  {#if !scene}
    {#if screen.link.trouble}<p class="alarm" role="alert">{textFor().failure(screen.link.trouble)}</p>{/if}
  {:else if screen.page === 'board'}
    <main><Board {screen} {scene} /></main>
  {:else}
    <Console {screen} {scene} />
  {/if}
</div>

<style>
  .page {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  main {
    height: 100%;
  }
  p {
    margin: auto;
    font-size: 4vmin;
  }
</style>
