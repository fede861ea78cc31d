<script lang="ts">
  import type { Account } from '../../../engine/club/accounts';
  import type { Text } from '../../../text';
  import { ACCOUNT_COLUMNS } from '../../../text/cash-table';
  import { Fetched } from '../../link/fetched.svelte';
  import type { Link } from '../../link/link.svelte';
  import Cells from '../../ui/Cells.svelte';
  import NameLink from '../../ui/NameLink.svelte';
  import type { CashCalls } from './cash-calls';
  import Troubles from './Troubles.svelte';

  const { link, text, calls, onopen }: { link: Link; text: Text; calls: CashCalls; onopen: (id: string) => void } =
    $props();

  const report = new Fetched(() => link, 'cashTonight');
  /** By member, where he pays something other than all that he owes. */
  const typed = $state<Record<string, string | undefined>>({});

  const { cash } = $derived(text);
  const isHere = ({ charged, paid }: Account): number => Number(charged !== 0 || paid !== 0);
  const rows = $derived([...(report.value?.accounts ?? [])].sort((a, b) => isHere(b) - isHere(a)));
  const amountOf = ({ id, owes }: Account): string => typed[id] ?? (owes > 0 ? calls.money(owes) : '');

  async function pay(event: SubmitEvent, account: Account): Promise<void> {
    event.preventDefault();
    const { id, name } = account;
    if (await calls.book(amountOf(account), { kind: 'payment', id }, name)) typed[id] = undefined;
  }
</script>

<h1>{cash.parts.settle}</h1>
<Troubles {report} {text} />
{#if rows.length > 0}
  <Cells
    label={cash.parts.settle}
    head={[cash.member, ...ACCOUNT_COLUMNS.map((each) => cash.columns[each]), '']}
    {rows}
  >
    {#snippet children(account: Account)}
      <th scope="row"><NameLink name={account.name} onclick={() => onopen(account.id)} /></th>
      {#each ACCOUNT_COLUMNS as column (column)}<td class={{ due: column === 'owes' && account.owes > 0 }}>
          {calls.money(account[column])}
        </td>{/each}
      <td>
        <form onsubmit={(event) => pay(event, account)}>
          <input
            class="field"
            inputmode="decimal"
            required
            aria-label={cash.amountFor(account.name)}
            bind:value={() => amountOf(account), (amount) => (typed[account.id] = amount)}
          />
          <button class={['button', { main: account.owes > 0 }]} aria-label={cash.paysFor(account.name)}>
            {cash.pays}
          </button>
        </form>
      </td>
    {/snippet}
  </Cells>
  <p>{cash.creditAbout}</p>
{:else if report.value}
  <p>{cash.empty}</p>
{/if}
{#if report.value}<p>{cash.till.after}: <b>{calls.money(report.value.till.after)}</b></p>{/if}

<style>
  form {
    display: flex;
    justify-content: flex-end;
    gap: 0.5rem;
  }
  input {
    width: 8rem;
    text-align: right;
  }
  @media (max-width: 700px) {
    form {
      flex-direction: column;
    }
    input {
      width: 5.5rem;
    }
  }
  .due {
    color: var(--accent);
    font-weight: 700;
  }
  p {
    padding-top: 0.6rem;
  }
</style>
