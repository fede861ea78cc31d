<script lang="ts">
  import { closeEndedCode } from './keys/phone-code.svelte';
  import { atThePc } from './link/scene';
  import Banner from './on-air/Banner.svelte';
  import { hasBanner } from './on-air/countdown';
  import type { Screen } from './screen.svelte';
  import { load } from './screens';
  import { readableAccent, tintOf, USUAL_ACCENT } from './ui/accent';
  import { stayAwake } from './ui/awake';
  import { hideStillPointer } from './ui/pointer';
  import { watchWalkUp } from './walk-up/due.svelte';

  const { screen }: { screen: Screen } = $props();

  const { link } = $derived(screen);
  const scene = $derived(screen.pad.scene);
  const online = $derived(scene !== null && link.failure === null);
  const accent = $derived(readableAccent(link.known?.venue.preferences.accent ?? USUAL_ACCENT));

  $effect(() => {
    if (scene) screen.echo(scene);
  });
  closeEndedCode(() => screen.pad);
  const walkUp = watchWalkUp(
    () => screen,
    () => scene,
  );
  const table = $derived(link.table);
  // Only a page that shows the table plays its sounds. In a tournament round, the phones do and the console doesn't.
  const sounding = $derived.by(() => {
    if (screen.page === 'board') return screen.show === 'board';
    return screen.page === 'score'
      ? scene?.role !== 'watcher'
      : scene && atThePc(scene) && !scene.venue.event?.heats.length;
  });
  $effect(() => {
    if (online) void screen.offerSound(table, sounding ? screen.page : null);
  });
  const calling = $derived(scene !== null && scene.venue.preferences.caller !== 'off');
  $effect(() => {
    if (!calling) return undefined;
    const started = Promise.all([load.caller(), load.voice()]).then(([{ startCaller }, voice]) =>
      startCaller(link, voice),
    );
    return () => void started.then((stop) => stop());
  });
  // Only pages at the PC are told of the camera.
  const camera = $derived(scene?.venue.camera);
  const hasCamera = $derived(online && Boolean(camera));
  $effect(() => {
    if (!hasCamera) return undefined;
    const started = load.camera().then(({ offerToRead }) => offerToRead(link));
    return () => void started.then((stop) => stop());
  });
  $effect(() => void screen.logo.follow(scene?.venue.media.logo));
  // The desktop app keeps its screens awake by itself.
  const wakeful = $derived(screen.page !== 'console' && !window.knobel);
  $effect(() => (wakeful ? stayAwake() : undefined));
  // Derived, because setting `lang` restyles and repaints the whole page even if the value is unchanged.
  const language = $derived(link.text.locale.language);
  $effect(() => {
    document.documentElement.lang = language;
  });
</script>

<div class={['page', { tv: screen.page === 'board' }]} style:--accent={accent} style:--tint={tintOf(accent)}>
  {#if scene && hasBanner(scene.venue.onAir)}<Banner {link} {scene} />{/if}
  {#if !scene || !link.wording.settled || screen.incomplete}
    {const failure = $derived(screen.incomplete ? ({ code: 'offline' } as const) : link.failure)}
    {#if failure}<main><div role="alert"><h1 class="alarm">{link.text.failure(failure)}</h1></div></main>{/if}
  {:else if screen.page === 'board'}
    {const { show } = $derived(screen)}
    <main {@attach hideStillPointer}>
      {#if show === 'board' && walkUp()}{#await load.walkUp() then { default: WalkUp }}<WalkUp
            {screen}
            {scene}
          />{/await}{:else if show === 'board'}{#await load.board() then { default: Board }}<Board
            {screen}
            {scene}
          />{/await}{:else}{#await load.shows() then { default: ShowPage }}<ShowPage
            {screen}
            {scene}
            {show}
          />{/await}{/if}
      {#if show === 'board' && camera?.onTv && camera.table === table}{#await load.tray() then { default: BesideTray }}<BesideTray
            {camera}
          />{/await}{/if}
    </main>
  {:else if screen.pairing}
    {#await load.score() then { default: ScorePage }}<ScorePage {screen} {scene} pairing={screen.pairing} />{/await}
  {:else if atThePc(scene)}
    {#await load.console() then { default: Console }}<Console {screen} {scene} />{/await}
  {:else}
    {#await load.watch() then { default: WatchPage }}<WatchPage {link} {scene} />{/await}
  {/if}
</div>

<style>
  /* Not `fixed`: that makes a separate layer, and without a GPU every layer is blended on each frame. */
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
    min-height: 0;
  }
  /* The banner takes its room from the board, so it covers nothing. It keeps clear of a TV's overscan. */
  .tv {
    --banner-size: max(1rem, 4.2vmin);
    --banner-inset: 3vh 3vw 0.2em;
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
