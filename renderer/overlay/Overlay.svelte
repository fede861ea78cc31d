<script lang="ts">
  import type { OverlayForm } from '../../protocol/shows';
  import { Moments } from '../board/moments/moments.svelte';
  import type { Link } from '../link/link.svelte';
  import type { Scene } from '../link/scene';
  import Banner from '../on-air/Banner.svelte';
  import { hasBanner } from '../on-air/countdown';
  import { plateOf, readableAccent, USUAL_ACCENT } from '../ui/accent';
  import Leaders from './Leaders.svelte';
  import TablePanel from './TablePanel.svelte';

  /** It fills its parent, and leaves all but its panels transparent. */
  const { link, scene, form }: { link: Link; scene: Scene; form: OverlayForm } = $props();

  /** The text's height, as a share of a 16:9 picture's. That is 26 pixels at 720p. */
  const SIZE = 0.036;

  // svelte-ignore state_referenced_locally
  const moments = new Moments(link, null);
  $effect(() => () => moments.close());

  let width = $state(0);
  let height = $state(0);

  const { view, venue } = $derived(scene);
  const size = $derived(SIZE * Math.min(height, (width * 9) / 16));
  const accent = $derived(venue.preferences.accent ?? USUAL_ACCENT);
  const { fill, ink } = $derived(plateOf(accent));
</script>

<div
  class={['stream', form]}
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:font-size="{size}px"
  style:--accent={readableAccent(accent)}
  style:--fill={fill}
  style:--ink={ink}
>
  <div class="top">
    {#if hasBanner(venue.onAir)}<Banner {link} {scene} />{/if}
  </div>
  {#if size === 0}
    <!-- Not measured yet. -->
  {:else if form === 'standings'}
    {#if venue.event?.round}<Leaders {link} {scene} title={venue.event.title} {size} />{/if}
  {:else if view.phase !== 'idle'}
    <TablePanel scene={{ ...scene, view }} moment={moments.current} wide={form === 'lower-third'} {size} />
  {/if}
</div>

<style>
  .stream {
    --banner-size: 1em;
    --banner-inset: 0.2em 0.6em;

    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    padding: 1em 1.8em;
    overflow: hidden;
    color: var(--cream);
    font-family: var(--board-face);
    font-weight: 500;
    line-height: 1.1;
    text-rendering: geometricPrecision;
  }
  .top {
    align-self: center;
  }
  /* Opaque, so that no picture behind it lowers the contrast. */
  .stream > :global(section) {
    overflow: hidden;
    border-radius: 0.25em;
    background: var(--night);
    box-shadow: 0 0 0 1px var(--line);
  }
  .stream :global(h2) {
    display: flex;
    gap: 0.6em;
    padding: 0.2em 0.35em;
    color: var(--accent);
    font-size: 1em;
  }
  .lower-third > :global(section) {
    margin-top: auto;
  }
  .corner > :global(section) {
    --seat-height: 1.3em;

    align-self: flex-end;
    width: 14em;
  }
  .standings > :global(section) {
    width: 19em;
  }
</style>
