<script lang="ts">
  import type { Period } from '../../../protocol/records';
  import type { Scene } from '../../link/scene';

  const { title, scene, period }: { title: string; scene: Scene; period: Period } = $props();

  const { league, board } = $derived(scene.text);
</script>

<h1><bdi>{title}</bdi></h1>
<p>
  <bdi>{scene.venue.preferences.name ?? board.title}</bdi>{(period.from ?? period.to)
    ? ` · ${league.span(period)}`
    : ''}
</p>

<style>
  p {
    padding-bottom: 0.6rem;
    color: var(--muted);
  }
</style>
