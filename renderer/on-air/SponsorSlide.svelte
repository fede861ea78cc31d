<script lang="ts">
  import type { Sponsor } from '../../protocol/on-air';
  import type { Link } from '../link/link.svelte';
  import SponsorPicture from './SponsorPicture.svelte';

  const { link, sponsor }: { link: Link; sponsor: Sponsor } = $props();
</script>

<div class="overlay" data-sheet="sponsor">
  <SponsorPicture {link} {sponsor} />
  <h2 dir="auto">{sponsor.name}</h2>
  {#if sponsor.line}<p dir="auto">{sponsor.line}</p>{/if}
</div>

<style>
  div {
    --picture-height: calc(var(--unit) * 38);

    align-items: center;
    justify-content: center;
    gap: calc(var(--unit) * 1.5);
    line-height: 1;
    overflow-wrap: anywhere;
    text-align: center;
  }
  div > :global(img) {
    min-height: 0;
  }
  h2 {
    font-size: calc(var(--unit) * 8);
  }
  p {
    color: var(--accent);
    font-size: calc(var(--unit) * 5);
  }
</style>
