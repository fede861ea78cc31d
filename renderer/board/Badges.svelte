<script lang="ts">
  import { costsDrink } from '../../engine/forfeits';
  import type { PlayerView } from '../../engine/view';
  import Beer from '../art/Beer.svelte';
  import Bone from '../art/Bone.svelte';
  import Card from '../art/Card.svelte';
  import Gin from '../art/Gin.svelte';
  import Mouse from '../art/Mouse.svelte';
  import type { GameScene } from '../link/scene';

  interface Props {
    scene: GameScene;
    seat: number;
    player: PlayerView;
    width: number;
  }

  let { scene, seat, player, width = $bindable() }: Props = $props();

  const { view, text } = $derived(scene);
  const gins = $derived(player.owes.filter((reason) => costsDrink(view.customs, reason)).length);
  const warnings = $derived(player.owes.length - gins);
  const kinds = $derived(
    [seat === view.dangerMouse, warnings, gins, player.legs, seat === view.loser].filter(Boolean).length,
  );
</script>

<span class={['badges', { many: kinds > 2 }]} bind:offsetWidth={width}>
  {#if seat === view.dangerMouse}<span class="wide" role="img" aria-label={text.board.dangerMouse}><Mouse /></span>{/if}
  {#if warnings > 0}
    <span role="img" aria-label={text.board.warnings(warnings)}>
      <Card />{#if warnings > 1}<b>{warnings}</b>{/if}
    </span>
  {/if}
  {#if gins > 0}
    <span role="img" aria-label={text.board.ginsOwed(gins)}>
      <Gin />{#if gins > 1}<b>{gins}</b>{/if}
    </span>
  {/if}
  {#each { length: player.legs }, at (at)}
    <span class="wide" role="img" aria-label={text.board.holdsLeg}><Bone /></span>
  {/each}
  {#if seat === view.loser}<span role="img" aria-label={text.board.buys}><Beer /></span>{/if}
</span>

<style>
  span {
    display: flex;
    flex: none;
    align-items: center;
  }
  .badges {
    gap: 0.1em;
    font-size: min(var(--scale) * 0.8, var(--unit) * 10);
  }
  .many {
    font-size: clamp(var(--least), var(--scale) * 0.52, var(--unit) * 6);
  }
  .wide {
    font-size: 0.8em;
  }
  b {
    font-size: max(0.5em, var(--least));
  }
</style>
