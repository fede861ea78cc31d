<script lang="ts">
  import type { Text } from '../../text';
  import Beer from '../art/Beer.svelte';
  import Bone from '../art/Bone.svelte';
  import Card from '../art/Card.svelte';
  import Gin from '../art/Gin.svelte';
  import Mouse from '../art/Mouse.svelte';
  import type { Badge } from './badges';

  const { badges, text }: { badges: readonly Badge[]; text: Text } = $props();

  const DRAWINGS = { mouse: Mouse, warning: Card, gin: Gin, leg: Bone, beer: Beer };

  function labelOf({ kind, count }: Badge): string {
    const { dangerMouse, warnings, ginsOwed, holdsLeg, buys } = text.board;
    return { mouse: dangerMouse, warning: warnings(count), gin: ginsOwed(count), leg: holdsLeg, beer: buys }[kind];
  }
</script>

{#each badges as badge, at (at)}
  {const Drawing = $derived(DRAWINGS[badge.kind])}
  <span role="img" aria-label={labelOf(badge)}>
    <Drawing />{#if badge.count > 1}<b>{badge.count}</b>{/if}
  </span>
{/each}

<style>
  span {
    display: flex;
    flex: none;
    align-items: center;
    margin-left: 0.1em;
  }
  b {
    font-size: max(0.5em, var(--least));
  }
</style>
