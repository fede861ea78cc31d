<script lang="ts">
  import { emsWide } from './measure.svelte';

  interface Props {
    text: string;
    /** Font sizes in pixels: the one wanted, and the least to shrink to. */
    size: number;
    least: number;
    /** Below `least` the text is shortened, unless it must stay whole: then it is narrowed. */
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
  /* It fills the room but asks for none, so the room's width never follows the text's. */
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
