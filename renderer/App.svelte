<script lang="ts">
  import Board from './board/Board.svelte';
  import { hideStillPointer } from './board/pointer';
  import Console from './console/Console.svelte';
  import type { Screen } from './screen.svelte';
  import { readableAccent, tintOf, USUAL_ACCENT } from './ui/accent';

  const { screen }: { screen: Screen } = $props();

  const { link } = $derived(screen);
  const scene = $derived(screen.pad.scene);
  const online = $derived(scene !== null && link.trouble === null);
  const accent = $derived(readableAccent(link.known?.venue.preferences.accent ?? USUAL_ACCENT));

  $effect(() => {
    if (scene) screen.echo(scene);
  });
  $effect(() => {
    if (online) void screen.offerSound(screen.page);
  });
  $effect(() => void screen.logo.follow(scene?.venue.media.logo));
  $effect(() => {
    document.documentElement.lang = link.text.voice.language;
  });
</script>

<div class="page" style:--accent={accent} style:--tint={tintOf(accent)}>
  {#if !scene}
    {#if link.trouble}<main><div role="alert"><h1 class="alarm">{link.text.failure(link.trouble)}</h1></div></main>{/if}
  {:else if screen.page === 'board'}
    <main {@attach hideStillPointer}><Board {screen} {scene} /></main>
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
    overflow-y: auto;
  }
  main {
    display: flex;
    height: 100%;
  }
  [role='alert'] {
    margin: auto;
    font-size: 2vmin;
  }
  @media print {
    .page {
      position: static;
      overflow: visible;
    }
  }
</style>
