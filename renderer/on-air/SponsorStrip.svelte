<script lang="ts">
  import { itemAt } from '../../engine/list';
  import type { Sponsor } from '../../protocol/on-air';
  import type { Link } from '../link/link.svelte';
  import { Clock } from '../ui/clock.svelte';
  import SponsorPicture from './SponsorPicture.svelte';

  /** The sponsors take turns, beneath a show that stays in view. There is at least one. */
  const { link, sponsors }: { link: Link; sponsors: readonly Sponsor[] } = $props();

  const TURN_MS = 10_000;

  /** Hundreds of phones fetching every picture would fill the Wi-Fi. */
  const onPhone = Math.min(screen.width, screen.height) < 500;
  const clock = new Clock(TURN_MS);
  const began = clock.now;
  const sponsor = $derived(itemAt(sponsors, Math.round((clock.now - began) / TURN_MS) % sponsors.length));
</script>

<div data-sponsor={sponsor.number}>
  {#if !onPhone}<SponsorPicture {link} {sponsor} />{/if}
  <p><b dir="auto">{sponsor.name}</b> <bdi>{sponsor.line}</bdi></p>
</div>

<style>
  div {
    --picture-height: 100%;
    --picture-width: 30%;

    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: calc(var(--unit) * 2);
    height: calc(var(--unit) * 10);
    font-size: calc(var(--unit) * 3.3);
    line-height: 1;
    overflow-wrap: anywhere;
  }
  b {
    display: block;
    color: var(--accent);
  }
</style>
