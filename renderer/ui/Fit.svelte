<script lang="ts">
  import { emsWide } from './measure.svelte';

  interface Props {
    text: string;
    /** Font sizes in pixels: preferred and minimum. */
    size: number;
    least: number;
    /** If the text doesn't fit at `least`, squeeze it horizontally instead of cutting it off. */
    whole?: boolean;
  }

  const { text, size, least, whole = false }: Props = $props();

  let room = $state(0);

  const ems = $derived(emsWide(text) + 0.05);
  const fitted = $derived(room > 0 ? Math.max(least, Math.min(size, (room - 1) / ems)) : size);
  const narrowing = $derived(whole && room > 0 ? Math.min(1, room / (ems * fitted)) : 1);
</script>

<span class="room" bind:clientWidth={room}>
  <span class="line">
    <bdi
      class="text shortened"
      style:font-size="{fitted}px"
      style:width={narrowing < 1 ? `${100 / narrowing}%` : undefined}
      style:transform={narrowing < 1 ? `scaleX(${narrowing})` : undefined}
    >
      {text}
    </bdi>
  </span>
</span>

<style>
  .room {
    display: block;
    flex: 1;
    min-width: 0;
    justify-content: inherit;
  }
  /* Fills the parent without widening it, so the measured width never depends on the text. */
  .line {
    display: flex;
    width: 0;
    min-width: 100%;
    justify-content: inherit;
  }
  .text {
    flex: none;
    max-width: 100%;
    font-weight: 700;
    line-height: 1;
    white-space: pre;
    transform-origin: left;
  }
  .text[style*='scaleX'] {
    max-width: none;
  }
</style>
