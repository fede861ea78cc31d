<script lang="ts">
  import type { Sponsor } from '../../protocol/on-air';
  import type { Link } from '../link/link.svelte';
  import { pictureOf } from './pictures';

  /** It is only ever drawn as an `img`, in which an SVG runs no script. */
  const { link, sponsor }: { link: Link; sponsor: Sponsor } = $props();

  const id = $derived(sponsor.picture?.id);
  const type = $derived(sponsor.picture?.type ?? '');
</script>

{#if id}{#await pictureOf(link, { id, type }) then url}
    {#if url}<img class="logo" src={url} alt={sponsor.name} />{/if}
  {/await}{/if}

<style>
  img {
    min-width: 0;
    max-width: var(--picture-width, 100%);
    height: var(--picture-height);
    object-fit: contain;
  }
</style>
