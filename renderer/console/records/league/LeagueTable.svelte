<script lang="ts">
  import { flushSync } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { LeagueRow } from '../../../../engine/records/league';
  import type { Text } from '../../../../text';
  import { columnsFor, leagueCell, type LeagueColumn } from '../../../../text/league-table';
  import Options from '../../../ui/Options.svelte';
  import ColumnHead from './ColumnHead.svelte';
  import { BY_PLACE, inOrder, reordered } from './order';
  import type { League } from '../../../../protocol/records';
  import NameLink from '../../../ui/NameLink.svelte';

  const { table, text, onopen }: { table: League; text: Text; onopen: (row: LeagueRow) => void } = $props();

  const { rows, minGames, rankBy } = $derived(table);

  /** Laying out hundreds of rows at once would hold up the page. */
  const AT_FIRST = 60;
  /** A narrow screen shows the figures one group at a time. */
  const GROUPS = [
    ['score', ['games', 'losses', 'expected', 'score']],
    ['dice', ['aus', 'julies', 'hums']],
    ['taken', ['legs', 'gin']],
    ['runs', ['safeRun', 'losingRun', 'run']],
  ] as const;

  const narrow = new MediaQuery('(max-width: 1100px)');

  let order = $state.raw(BY_PLACE);
  let group = $state.raw<readonly LeagueColumn[]>(GROUPS[0][1]);
  let all = $state(false);
  let printing = $state(false);

  const { league } = $derived(text);
  const grouped = $derived(narrow.current && !printing);
  const columns = $derived(columnsFor(rankBy, grouped ? ['place', 'name', ...group] : undefined));
  const shown = $derived(inOrder(rows, order, text.locale.language).slice(0, all || printing ? undefined : AT_FIRST));
  const unplaced = $derived(shown.filter(({ place }) => place === null));
</script>

<svelte:window onbeforeprint={() => flushSync(() => (printing = true))} onafterprint={() => (printing = false)} />

{#snippet lines(rows: readonly LeagueRow[])}
  {#each rows as row (row.id)}
    <tr>
      {#each columns as column (column)}
        {#if column === 'name'}
          <th scope="row"><NameLink name={row.name} onclick={() => onopen(row)} />{row.imported ? ' *' : ''}</th>
        {:else}
          <td class={column}>{leagueCell(row, column, text)}</td>
        {/if}
      {/each}
    </tr>
  {/each}
{/snippet}

{#if grouped}
  {const options = $derived(GROUPS.map(([name, figures]) => [figures, league.groups[name]] as const))}
  <div class="screen-only">
    <Options label={league.figures} {options} value={group} onpick={(next: typeof group) => (group = next)} />
  </div>
{/if}
<table class="figures ruled" aria-label={league.title}>
  <thead>
    <tr>
      {#each columns as column (column)}
        <ColumnHead {column} label={league.columns[column]} {order} onpick={() => (order = reordered(order, column))} />
      {/each}
    </tr>
  </thead>
  <tbody>{@render lines(shown.filter(({ place }) => place !== null))}</tbody>
  {#if unplaced.length > 0}
    <tbody class="unplaced">
      <tr class="note"><th scope="rowgroup" colspan={columns.length}>{league.unplaced(minGames)}</th></tr>
      {@render lines(unplaced)}
    </tbody>
  {/if}
</table>
{#if shown.length < rows.length}
  <div><button class="button" onclick={() => (all = true)}>{league.showAll(rows.length)}</button></div>
{/if}

<style>
  div {
    margin-top: 0.4rem;
  }
  th {
    overflow-wrap: anywhere;
    text-align: left;
  }
  td {
    text-align: right;
    white-space: nowrap;
  }
  .place,
  .score {
    color: var(--accent);
    font-weight: 700;
  }
  /* This cell starts with a number, which would run into the previous column's. */
  .run {
    padding-left: 1.2em;
  }
  .unplaced,
  .unplaced td {
    color: var(--muted);
  }
  .note {
    break-after: avoid;
  }
  .note th {
    padding-top: 1em;
    font-weight: 500;
  }
  @media screen and (min-width: 1250px) {
    td,
    th {
      padding-block: 0.55em;
    }
  }
  @media (max-width: 700px), print {
    .run {
      padding-left: 0.7em;
    }
  }
  @media print {
    /* Fourteen columns must leave room for a first name and a surname. */
    table {
      font-size: 0.9em;
    }
    th,
    td {
      padding-block: 0.15em;
    }
  }
</style>
