<script lang="ts">
  import type { Account } from '../../../engine/club/accounts';
  import type { Period } from '../../../protocol/records';
  import { ACCOUNT_COLUMNS, tillRows } from '../../../text/cash-table';
  import { Fetched } from '../../link/fetched.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import Cells from '../../ui/Cells.svelte';
  import NameLink from '../../ui/NameLink.svelte';
  import Heading from './Heading.svelte';
  import Troubles from './Troubles.svelte';

  interface Props {
    link: Link;
    scene: Scene;
    period: Period;
    money: (cents: number) => string;
    onopen: (id: string) => void;
  }

  const { link, scene, period, money, onopen }: Props = $props();

  const report = new Fetched(
    () => link,
    'cashReport',
    () => ({ from: period.from, to: period.to }),
  );

  const { text } = $derived(scene);
  const { cash } = $derived(text);
</script>

<Heading title={cash.title} {scene} {period} />
<Troubles {report} {text} />
{#if report.value}
  {const { accounts, till } = $derived(report.value)}
  {const total = (column: (typeof ACCOUNT_COLUMNS)[number]): number =>
    accounts.reduce((sum, each) => sum + each[column], 0)}
  <Cells
    label={cash.parts.report}
    head={[cash.member, ...ACCOUNT_COLUMNS.map((each) => cash.columns[each])]}
    rows={[...accounts, null]}
  >
    {#snippet children(account: Account | null)}
      <th scope="row">
        {#if account}<NameLink name={account.name} onclick={() => onopen(account.id)} />{:else}{cash.total}{/if}
      </th>
      {#each ACCOUNT_COLUMNS as column (column)}<td class={{ total: !account }}>
          {money(account ? account[column] : total(column))}
        </td>{/each}
    {/snippet}
  </Cells>
  <p>{cash.creditAbout}</p>
  <Cells label={cash.till.after} head={[cash.kind, cash.amount]} rows={tillRows(till)}>
    {#snippet children(row: keyof typeof till)}
      <th scope="row">{cash.till[row]}</th>
      <td class={{ total: row === 'after' }}>{money(till[row])}</td>
    {/snippet}
  </Cells>
{/if}

<style>
  .total {
    font-weight: 700;
  }
  p {
    padding: 0.4rem 0 1.2rem;
    color: var(--muted);
  }
</style>
