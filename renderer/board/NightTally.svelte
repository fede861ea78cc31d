<script lang="ts">
  import { DEBTS } from '../../engine/records/tonight';
  import type { Text } from '../../text';
  import Drink from '../art/Drink.svelte';
  import type { Tally } from './row';
  import { recordOf } from './tally';

  const { tally, text, oneLine }: { tally: Tally; text: Text; oneLine: boolean } = $props();

  const owed = $derived(DEBTS.filter((debt) => tally[debt] > 0));
</script>

<span class={{ clean: tally.losses === 0 }}>{recordOf(tally, text)}</span>
{#if owed.length > 0}
  <span class="owed">
    <span class={{ unseen: oneLine }}>{text.board.owes}</span>
    {#each owed as debt (debt)}
      <span class="debt" role="img" aria-label="{text.tonight.debts[debt].title}: {tally[debt]}">
        {tally[debt]}<Drink {debt} />
      </span>
    {/each}
  </span>
{/if}

<style>
  .clean {
    color: var(--muted);
  }
  .owed,
  .debt {
    display: flex;
    align-items: center;
  }
  .owed {
    color: var(--lowest);
  }
  .debt {
    gap: 0.1em;
    margin-left: 0.25em;
  }
</style>
