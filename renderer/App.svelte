<script lang="ts">
  import Board from './board/Board.svelte';
  import Console from './console/Console.svelte';
  import { atThePc } from './link/whereabouts';
  import ScorePage from './phone/ScorePage.svelte';
  import WatchPage from './phone/WatchPage.svelte';
  import type { Screen } from './screen.svelte';
  import ShowPage from './shows/ShowPage.svelte';
  import { readableAccent, tintOf, USUAL_ACCENT } from './ui/accent';
  import { stayAwake } from './ui/awake';
  import { hideStillPointer } from './ui/pointer';

  const { screen }: { screen: Screen } = $props();

  const { link } = $derived(screen);
  const scene = $derived(screen.pad.scene);
  const online = $derived(scene !== null && link.trouble === null);
  const accent = $derived(readableAccent(link.known?.venue.preferences.accent ?? USUAL_ACCENT));

  $effect(() => {
    if (scene) screen.echo(scene);
  });
  const table = $derived(link.table);
  // Only a page that shows its table may sound for it. In a tournament's round, the console leaves that to the phones.
  const sounding = $derived.by(() => {
    if (screen.page === 'board') return screen.show === 'board';
    return screen.page === 'score'
      ? scene?.role !== 'watcher'
      : scene && atThePc(scene) && !scene.venue.event?.heats.length;
  });
  $effect(() => {
    if (online) void screen.offerSound(table, sounding ? screen.page : null);
  });
  $effect(() => void screen.logo.follow(scene?.venue.media.logo));
  // The desktop app keeps its screens awake by itself.
  const wakeful = $derived(screen.page !== 'console' && !window.knobel);
  $effect(() => (wakeful ? stayAwake() : undefined));
  // Setting it makes the browser style and paint the whole page again, even if it is the same.
  const language = $derived(link.text.locale.language);
  $effect(() => {
    document.documentElement.lang = language;
  });
</script>

<div class="page" style:--accent={accent} style:--tint={tintOf(accent)}>
  {#if !scene}
    {#if link.trouble}<main><div role="alert"><h1 class="alarm">{link.text.failure(link.trouble)}</h1></div></main>{/if}
  {:else if screen.page === 'board'}
    {const { show } = $derived(screen)}
    <main {@attach hideStillPointer}>
      {#if show === 'board'}<Board {screen} {scene} />{:else}<ShowPage {screen} {scene} {show} />{/if}
    </main>
  {:else if screen.pairing}
    <ScorePage {screen} {scene} pairing={screen.pairing} />
  {:else if atThePc(scene)}
    <Console {screen} {scene} />
  {:else}
    <WatchPage {link} {scene} />
  {/if}
</div>

<style>
  /* Fixed, it would be a layer of its own, and without a GPU each layer is blended into every frame. */
  .page {
    position: absolute;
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
