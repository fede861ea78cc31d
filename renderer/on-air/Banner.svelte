<script lang="ts">
  import type { Link } from '../link/link.svelte';
  import type { Scene } from '../link/scene';
  import { Clock } from '../ui/clock.svelte';
  import { timeLeft } from './countdown';

  const { link, scene }: { link: Link; scene: Pick<Scene, 'venue' | 'text'> } = $props();

  const { announcement, countdown } = $derived(scene.venue.onAir);
  const clock = new Clock(250);
  const left = $derived(countdown && timeLeft(countdown.leftMs - Math.max(0, clock.now - link.venueHeardAt)));
  const { onAir } = $derived(scene.text);
</script>

{#if announcement || left !== null}
  <aside class="screen-only" aria-label={onAir.fromTheOrganiser}>
    {#if announcement}<p role="status" dir="auto">{announcement}</p>{/if}
    {#if countdown && left !== null}
      <p role="timer">{left ? `${onAir.countsTo[countdown.to]} ${left}` : onAir.reached[countdown.to]}</p>
    {/if}
  </aside>
{/if}

<style>
  aside {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1em;
    padding: var(--banner-inset, 0.3em 0.6em);
    background: var(--cream);
    color: var(--night);
    font: 700 var(--banner-size, min(1.1rem, 4vw)) / 1.15 var(--board-face);
    text-align: center;
  }
  p {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  [role='timer'] {
    padding-inline: 0.4em;
    background: var(--night);
    color: var(--accent);
    font-variant-numeric: tabular-nums;
  }
</style>
