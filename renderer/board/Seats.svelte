<script lang="ts">
  import type { GameEvent } from '../../engine/types';
  import type { GameScene } from '../link/scene';
  import { layOut } from './layout';
  import Seat from './Seat.svelte';

  const { scene, unit, events }: { scene: GameScene; unit: number; events: readonly GameEvent[] } = $props();

  let width = $state(0);
  let height = $state(0);

  /** Width each seat needs for its name and badges. All seats use the widest, so the dice line up. */
  const needs = $state<number[]>([]);

  const players = $derived(scene.view.players.length);
  const layout = $derived(layOut(width, height, Math.max(players, 1), unit));
</script>

<ol
  aria-label={scene.text.board.players}
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--scale="{layout.scale}px"
  style:--who="{Math.max(0, ...needs.slice(0, players).filter(Boolean))}px"
  style:gap="{layout.gap}px"
  style:grid-template-columns="repeat({layout.columns}, minmax(0, 1fr))"
>
  {#each scene.view.players as player, at (at)}
    <Seat {scene} {player} {layout} {events} seat={at + 1} onneed={(room: number) => (needs[at] = room)} />
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    height: 100%;
    contain: size;
  }
</style>
