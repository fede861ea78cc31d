<script lang="ts">
  import { emsWide } from './measure.svelte';

  interface Props {
    text: string;
    /** In pixels: the width to fit into, and the preferred and the minimum font size. */
    room: number;
    size: number;
    least: number;
    /** If the text doesn't fit at `least`, squeeze it horizontally instead of cutting it off. */
    whole?: boolean;
  }

  const { text, room, size, least, whole = false }: Props = $props();

  const ems = $derived(emsWide(text) + 0.05);
  const fitted = $derived(Math.max(least, Math.min(size, (room - 1) / ems)));
  const narrowing = $derived(whole ? Math.min(1, room / (ems * fitted)) : 1);
</script>

<bdi
  class="shortened"
  style:font-size="{fitted}px"
  style:max-width="{room / narrowing}px"
  style:transform={narrowing < 1 ? `scaleX(${narrowing})` : undefined}
>
  {text}
</bdi>

<style>
  bdi {
    flex: none;
    font-weight: 700;
    line-height: 1;
    white-space: pre;
    transform-origin: left;
  }
</style>
