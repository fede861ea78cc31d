<script lang="ts">
  import type { Text } from '../../text';
  import Mats from '../art/Mats.svelte';
  import Warning from '../art/Warning.svelte';
  import { emsWide } from '../ui/measure.svelte';
  import type { Box } from './cells';
  import type { Sizes } from './layout';

  interface Props {
    deckels: number;
    inDanger: boolean;
    box: Box;
    sizes: Sizes;
    text: Text;
  }

  const { deckels, inDanger, box, sizes, text }: Props = $props();

  const size = $derived(Math.min(sizes.scale * 0.76, box.height * 0.9));
  const { note } = $derived(sizes);
  const lines = $derived(text.board.inDanger);
  const wordsWidth = $derived((Math.max(...lines.map((line) => emsWide(line))) + 0.3) * note);
  const signWidth = $derived(note * 1.5);
  const worded = $derived(box.height >= note * 2.1 && box.width >= wordsWidth);
  const signed = $derived(!worded || box.width >= wordsWidth + signWidth + size);
  const taken = $derived(inDanger ? Number(worded) * wordsWidth + Number(signed) * signWidth : 0);
  // One or two mats beside a large count would look like a mistake.
  const room = $derived(inDanger && box.width - taken < size * 1.5 ? 0 : box.width - taken);
</script>

{#if inDanger}
  <span class="danger" role="img" aria-label={lines.join(' ')} style:font-size="{note}px">
    {#if signed}<span class="sign"><Warning /></span>{/if}
    {#if worded}<span>{lines[0]}<br />{lines[1]}</span>{/if}
  </span>
{/if}
<Mats count={deckels} {size} {room} />

<style>
  .danger {
    display: flex;
    align-items: center;
    color: var(--lowest);
  }
  .danger > * {
    margin-right: 0.2em;
  }
  .sign {
    font-size: 1.25em;
  }
</style>
