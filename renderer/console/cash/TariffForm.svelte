<script lang="ts">
  import type { Tariff } from '../../../engine/club/book';
  import { reasonsOffered } from '../../../engine/forfeits';
  import { withAllForfeits } from '../../../text/cash-table';
  import type { Scene } from '../../link/scene';
  import Options from '../../ui/Options.svelte';
  import Setting from '../../ui/Setting.svelte';
  import type { CashCalls } from './cash-calls';

  const { scene, calls, saved }: { scene: Scene; calls: CashCalls; saved: Tariff } = $props();

  const PRICED = ['dues', 'game', 'leg', 'aus'] as const;

  const { text, venue } = $derived(scene);
  const { cash } = $derived(text);
  const { forfeit } = $derived(withAllForfeits(text, venue.houseRules));
  const [own, others] = $derived.by(() => {
    const forfeits = venue.houseRules.flatMap(({ customs }) => customs.forfeits ?? []).filter(({ hidden }) => !hidden);
    const rules = venue.preferences.usualRules?.rules ?? (scene.view.phase === 'idle' ? 'namibia' : scene.view.rules);
    const [first, rest] = reasonsOffered({ rules, customs: { forfeits } });
    const shown = new Set([...first, ...Object.keys(saved.forfeits)]);
    return [[...shown], rest.filter((reason) => !shown.has(reason))];
  });

  /** Only what has been retyped. A forfeit's key has a prefix. */
  const typed = $state<Record<string, string | undefined>>({});
  let payer = $state<Tariff['ausPaidBy']>();

  const stored = $derived(
    new Map<string, number>([
      ...PRICED.map((what) => [what, saved[what]] as const),
      ...Object.entries(saved.forfeits).map(([reason, cents]) => [`for ${reason}`, cents] as const),
    ]),
  );
  const fieldOf = (key: string): string => typed[key] ?? (stored.get(key) ? calls.money(stored.get(key) ?? 0) : '');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const prices = PRICED.map((what) => [what, calls.amountIn(fieldOf(what))] as const);
    const fines = [...own, ...others].map((reason) => [reason, calls.amountIn(fieldOf(`for ${reason}`))] as const);
    if ([...prices, ...fines].some(([, cents]) => cents === null)) return;
    const forfeits = Object.fromEntries(fines.flatMap(([reason, cents]) => (cents ? [[reason, cents]] : [])));
    await calls.call(
      'setTariff',
      { ...saved, ...Object.fromEntries(prices), forfeits, ausPaidBy: payer ?? saved.ausPaidBy },
      cash.saved,
    );
  }
</script>

{#snippet price(key: string, label: string)}
  <Setting {label}>
    <input
      class="field"
      inputmode="decimal"
      aria-label={label}
      bind:value={() => fieldOf(key), (amount) => (typed[key] = amount)}
    />
  </Setting>
{/snippet}

<form aria-label={cash.tariff} {onsubmit}>
  <h1>{cash.tariff}</h1>
  <p>{cash.tariffAbout}</p>
  {#each PRICED as what (what)}{@render price(what, cash.prices[what])}{/each}
  <Setting label={cash.ausPaidBy}>
    <Options
      label={cash.ausPaidBy}
      options={(['thrower', 'others'] as const).map((each) => [each, cash.payers[each]])}
      value={payer ?? saved.ausPaidBy}
      onpick={(picked: Tariff['ausPaidBy']) => (payer = picked)}
    />
  </Setting>
  {#each own as reason (reason)}{@render price(`for ${reason}`, forfeit(reason))}{/each}
  {#if others.length > 0}
    <details>
      <summary>{text.keys.otherForfeits}</summary>
      {#each others as reason (reason)}{@render price(`for ${reason}`, forfeit(reason))}{/each}
    </details>
  {/if}
  <button class="button main">{cash.save}</button>
</form>

<style>
  form {
    max-width: 44rem;
    padding-bottom: 1.5rem;
  }
  p,
  summary {
    padding: 0.6rem 0;
    color: var(--muted);
  }
  input {
    width: 8rem;
    text-align: right;
  }
</style>
