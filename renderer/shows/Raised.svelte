<script lang="ts">
  import { formatCents } from '../../engine/club/money';
  import { Fetched } from '../link/fetched.svelte';
  import type { Link } from '../link/link.svelte';
  import type { Scene } from '../link/scene';

  const { link, scene, target }: { link: Link; scene: Scene; target: number } = $props();

  const takings = new Fetched(() => link, 'takings');

  const { cash } = $derived(scene.text);
  const { currency } = $derived(scene.venue.preferences);
  const raised = $derived(takings.value?.raised ?? null);
</script>

{#if raised !== null}<p>
    {cash.raised}: <b>{formatCents(raised, currency)}</b>
    {cash.ofTarget(formatCents(target, currency))}
  </p>{/if}

<style>
  p {
    font-size: var(--least);
    line-height: 1.1;
  }
  b {
    color: var(--accent);
  }
</style>
