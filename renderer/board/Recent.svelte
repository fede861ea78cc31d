<script lang="ts">
  import type { Text } from '../../text';
  import Bone from '../art/Bone.svelte';
  import { RECENT_SHOWN } from './cells';
  import type { Cost } from './row';

  /** One slot for each of the last few rounds, the latest on the right, with what it cost this player. */
  const { recent, text }: { recent: readonly Cost[]; text: Text } = $props();

  const slots = $derived(Array.from({ length: RECENT_SHOWN }, (_, at) => recent[at - RECENT_SHOWN + recent.length]));
  const told = (cost: Cost): string => (cost === 'leg' ? text.words.leg : String(cost ?? 0));
</script>

<span class="slots" role="img" aria-label="{text.board.recent}: {recent.map(told).join(', ')}">
  {#each slots as cost, at (at)}
    <span class={['slot', { took: cost, spared: cost === null }]}>
      {#if cost === 'leg'}<Bone />{:else}{cost}{/if}
    </span>
  {/each}
</span>

<style>
  .slots {
    display: flex;
    flex: 1;
    gap: 0.12em;
  }
  .slot {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    justify-content: center;
    min-width: 0;
    height: 1.35em;
    background: #14281e;
  }
  .spared {
    background: #2f5440;
  }
  .took {
    background: var(--alarm);
    color: #fff;
  }
  .slot > :global(.art) {
    font-size: 0.7em;
  }
</style>
