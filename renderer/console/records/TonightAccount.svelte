<script lang="ts">
  import type { Debt, TonightRow } from '../../../engine/records/tonight';
  import type { Text } from '../../../text';
  import Drink from '../../art/Drink.svelte';

  interface Props {
    row: TonightRow;
    debt: Debt;
    text: Text;
    onsettle: (back: boolean) => void;
  }

  const { row, debt, text, onsettle }: Props = $props();

  const { owed, paid, settled } = $derived(row[debt]);
  const { tonight } = $derived(text);
  const phrases = $derived(tonight.debts[debt]);
</script>

<div class="row centred" role="group" aria-label="{row.name}: {phrases.title}">
  <span class={['drink', { dry: owed + paid === 0 }]}><Drink {debt} /></span>
  <p><span class={{ owed: owed > 0 }}>{owed} {tonight.owed}</span> <span>{paid} {phrases.paid}</span></p>
  {#if owed > 0}
    <button class="button main" aria-label={phrases.hasPaid(row.name)} onclick={() => onsettle(false)}>
      {phrases.pay}
    </button>
  {/if}
  {#if settled > 0}
    <button class="button" aria-label={phrases.takeBack(row.name)} onclick={() => onsettle(true)}>
      {tonight.takeBack}
    </button>
  {/if}
</div>

<style>
  .drink {
    display: flex;
    justify-content: center;
    width: 1em;
    font-size: 2rem;
  }
  .dry {
    opacity: 0.35;
  }
  p {
    display: grid;
    min-width: 6em;
    color: var(--muted);
    line-height: 1.25;
  }
  .owed {
    color: var(--accent);
    font-weight: 700;
  }
  .button {
    padding-inline: 0.55em;
    font-size: 0.95em;
  }
</style>
