<script lang="ts">
  import type { Period } from '../../../protocol/records';
  import { statementLines, type StatementLine } from '../../../text/cash-table';
  import { Fetched } from '../../link/fetched.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import Cells from '../../ui/Cells.svelte';
  import Heading from './Heading.svelte';

  interface Props {
    link: Link;
    scene: Scene;
    period: Period;
    id: string;
    money: (cents: number) => string;
    onback: () => void;
  }

  const { link, scene, period, id, money, onback }: Props = $props();

  const statement = new Fetched(
    () => link,
    'statement',
    () => ({ id, from: period.from, to: period.to }),
  );

  const { text } = $derived(scene);
  const { cash } = $derived(text);
</script>

<div class="screen-only"><button class="button" onclick={onback}>{cash.back}</button></div>
{#if statement.failure}
  <p class="alarm" role="alert">{text.failure(statement.failure)}</p>
{:else if statement.value}
  {const { account } = $derived(statement.value)}
  <Heading title={cash.statement(account.name)} {scene} {period} />
  {#if account.before !== 0}<p>{cash.columns.before}: {money(account.before)}</p>{/if}
  <Cells
    label={cash.statement(account.name)}
    head={[cash.night, cash.kind, cash.amount, cash.columns.owes]}
    words={2}
    rows={statementLines(statement.value, text, scene.venue.houseRules)}
  >
    {#snippet children({ night, what, cents, owes }: StatementLine)}
      <td>{text.past.date(night)}</td>
      <td class="words"><bdi>{what}</bdi></td>
      <td>{money(cents)}</td>
      <td>{money(owes)}</td>
    {/snippet}
  </Cells>
  <p><b>{cash.columns.owes}: {money(account.owes)}</b> {account.owes < 0 ? cash.creditAbout : ''}</p>
{/if}

<style>
  p {
    padding: 0.6rem 0;
  }
</style>
