<script lang="ts">
  import { getCompany } from './company';
  import { emsWide } from './measure.svelte';
  import { toldApart } from './tell-apart';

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

  const company = getCompany();
  // The browser cuts the end off what is too long, unless two people would then look alike.
  const shown = $derived.by(() => {
    if (whole || ems * least <= room || !company().includes(text)) return text;
    return toldApart(text, company(), (cut) => (emsWide(cut) + 0.3) * least <= room) ?? text;
  });
</script>

<bdi
  class="shortened"
  style:font-size="{fitted}px"
  style:max-width="{room / narrowing}px"
  style:transform={narrowing < 1 ? `scaleX(${narrowing})` : undefined}
>
  {shown}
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
