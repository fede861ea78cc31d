<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tray } from '../../protocol/camera';
  import { keepPlaying } from './stream';

  interface Props {
    label: string;
    /** Only this part is shown. */
    part: Tray;
    /** Drawn over the picture, given the whole picture's width and height. */
    children?: Snippet<[width: number, height: number]>;
  }

  const { label, part, children }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  let playing = $state(false);

  // Derived, so that a new venue with the same camera doesn't open it again.
  const camera = $derived(label);
  const percent = (share: number): string => `${100 * share}%`;

  // Faults are reported by the page that reads the camera.
  function play(video: HTMLVideoElement): () => void {
    const stopping = new AbortController();
    keepPlaying(video, camera, stopping.signal, (fault) => (playing = !fault));
    return () => stopping.abort();
  }
</script>

<div style:padding-top={percent(width > 0 ? (height * part.height) / (width * part.width) : 9 / 16)}>
  <video
    muted
    aria-hidden="true"
    hidden={!playing}
    style:left={percent(-part.x / part.width)}
    style:top={percent(-part.y / part.height)}
    style:width={percent(1 / part.width)}
    bind:videoWidth={width}
    bind:videoHeight={height}
    {@attach play}
  ></video>
  {#if playing && width > 0}{@render children?.(width, height)}{/if}
</div>

<style>
  div {
    position: relative;
    overflow: hidden;
    border-radius: 10px;
    background: var(--night);
  }
  video {
    position: absolute;
  }
</style>
