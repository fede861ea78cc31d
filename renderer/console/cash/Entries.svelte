<script lang="ts">
  import { MONEY_KINDS, needsMember, type MoneyKind } from '../../../engine/club/book';
  import type { CashReport } from '../../../protocol/club';
  import { MAX_NOTE } from '../../../protocol/limits';
  import type { Period } from '../../../protocol/records';
  import type { Text } from '../../../text';
  import { Fetched } from '../../link/fetched.svelte';
  import type { Link } from '../../link/link.svelte';
  import Cells from '../../ui/Cells.svelte';
  import DateField from '../records/league/DateField.svelte';
  import type { CashCalls } from './cash-calls';
  import Troubles from './Troubles.svelte';

  const { link, text, calls, period }: { link: Link; text: Text; calls: CashCalls; period: Period } = $props();

  const AT_A_TIME = 50;

  const roster = new Fetched(() => link, 'roster');
  const report = new Fetched(
    () => link,
    'cashReport',
    () => ({ from: period.from, to: period.to }),
  );

  let kind = $state<MoneyKind>('payment');
  let id = $state('');
  let amount = $state('');
  let note = $state('');
  let night = $state<string | null>(null);
  let most = $state(AT_A_TIME);

  const { cash } = $derived(text);
  const entries = $derived(report.value?.entries ?? []);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const entry = { kind, id: (kind !== 'spending' && id) || null, note: note.trim(), night: night ?? undefined };
    if (await calls.book(amount, entry, cash.kinds[kind])) [amount, note, id] = ['', '', ''];
  }
</script>

<h1>{cash.parts.book}</h1>
<form class="row" aria-label={cash.add} {onsubmit}>
  <label class="labelled">
    {cash.kind}
    <select class="field" bind:value={kind}>
      {#each MONEY_KINDS as each (each)}<option value={each}>{cash.kinds[each]}</option>{/each}
    </select>
  </label>
  {#if kind !== 'spending'}
    <label class="labelled">
      {cash.member}
      <select class="field" required={needsMember(kind)} bind:value={id}>
        <option value="">{needsMember(kind) ? '' : cash.nobody}</option>
        {#each roster.value?.people ?? [] as person (person.id)}<option value={person.id}>{person.name}</option>{/each}
      </select>
    </label>
  {/if}
  <label class="labelled">
    {cash.amount}<input class="field" size="9" inputmode="decimal" required bind:value={amount} />
  </label>
  <label class="labelled">{cash.note}<input class="field" dir="auto" maxlength={MAX_NOTE} bind:value={note} /></label>
  <DateField label={cash.night} value={night} onpick={(date: string | null) => (night = date)} />
  <button class="button main">{cash.add}</button>
</form>
<p>{cash.nightAbout}</p>
<Troubles {report} {text} />
{#if entries.length > 0}
  <Cells
    label={cash.parts.book}
    head={[cash.night, cash.kind, cash.member, cash.note, cash.amount, '']}
    words={4}
    rows={entries.slice(0, most)}
  >
    {#snippet children({ number, entry, reversed }: CashReport['entries'][number])}
      <td>{text.past.date(entry.night)}</td>
      <td class="words">{cash.kinds[entry.kind]}</td>
      <td class="words"><bdi>{entry.person?.name}</bdi></td>
      <td class="words"><bdi>{entry.note}</bdi></td>
      <td class={{ reversed }}>{calls.money(entry.cents)}</td>
      <td>
        {#if reversed}{cash.reversed}{:else}<button
            class="button"
            onclick={() => calls.call('reverseEntry', { number })}
          >
            {cash.reverse}
          </button>{/if}
      </td>
    {/snippet}
  </Cells>
  {#if entries.length > most}<button class="button" onclick={() => (most += 4 * AT_A_TIME)}>
      {cash.more(entries.length - most)}
    </button>{/if}
{/if}

<style>
  select {
    max-width: 16rem;
  }
  p {
    padding: 0.4rem 0 0.8rem;
    color: var(--muted);
  }
  .reversed {
    text-decoration: line-through;
  }
</style>
