<script lang="ts">
  import { DEBTS } from '../../../engine/records/tonight';
  import type { Text } from '../../../text';
  import Drink from '../../art/Drink.svelte';
  import { setCompany } from '../../ui/company';
  import { leastSize } from '../../ui/least';
  import { Fetched } from '../../link/fetched.svelte';
  import type { Link } from '../../link/link.svelte';
  import Name from '../../ui/Name.svelte';
  import Nothing from './Nothing.svelte';
  import { foremost } from './tonight';

  const { link, text, unit }: { link: Link; text: Text; unit: number } = $props();

  /** Heights, in the board's units. */
  const HEAD = 9;
  const LINE = { least: 6.3, most: 12 };

  const night = new Fetched(() => link, 'tonight');

  let height = $state(0);

  const { tonight } = $derived(text);
  const rows = $derived(night.value?.rows ?? []);
  setCompany(() => rows.map(({ name }) => name));
  const room = $derived(height - HEAD * unit);
  const shown = $derived(foremost(rows, Math.floor(room / (LINE.least * unit))));
  const left = $derived(rows.length - shown.length);
  const line = $derived(Math.floor(Math.min(LINE.most * unit, room / (shown.length + Math.sign(left)))));
  const size = $derived(Math.max(leastSize('name', unit), line * 0.66));
</script>

{#if night.failure}
  <Nothing title={tonight.title} why={text.failure(night.failure)} />
{:else if rows.length > 0}
  <div class="room" bind:clientHeight={height}>
    <table style:--line-height="{line}px" style:--size="{size}px" aria-label={tonight.title}>
      <colgroup><col /><col class="lost" /><col class="count" span="4" /></colgroup>
      <thead style:height="{HEAD * unit}px">
        <tr>
          <th rowspan="2" scope="col"><h2>{tonight.title}</h2></th>
          <th rowspan="2" scope="col">{tonight.lost}</th>
          {#each DEBTS as debt (debt)}
            <th colspan="2"><span class="drink"><Drink {debt} />{tonight.debts[debt].title}</span></th>
          {/each}
        </tr>
        <tr>
          {#each DEBTS as debt (debt)}
            <th scope="col">{tonight.debts[debt].paid}</th>
            <th scope="col">{tonight.owed}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each shown as row (row.id)}
          <tr>
            <th scope="row"><span class="who"><Name name={row.name} {size} {unit} /></span></th>
            <td>{row.losses} <small>{tonight.outOf(row.games)}</small></td>
            {#each DEBTS as debt (debt)}
              {const { paid, owed } = $derived(row[debt])}
              <td class={{ none: paid === 0 }}>{paid || '–'}</td>
              <td class={owed > 0 ? 'owed' : 'none'}><span>{owed || '–'}</span></td>
            {/each}
          </tr>
        {/each}
        {#if left > 0}<tr><td colspan="6" class="more">{tonight.more(left)}</td></tr>{/if}
      </tbody>
    </table>
  </div>
{:else if night.value}
  <Nothing title={tonight.title} why={tonight.empty} />
{/if}

<style>
  .room {
    flex: 1;
    min-height: 0;
    contain: size;
  }
  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    line-height: 1;
    white-space: nowrap;
  }
  .lost {
    width: max(calc(var(--unit) * 14), calc(var(--wide) * 0.13));
  }
  .count {
    width: calc(var(--wide) * 0.095);
  }
  th,
  td {
    padding: 0;
    text-align: center;
  }
  thead,
  small,
  .more {
    color: var(--muted);
    font-size: max(var(--least), min(calc(var(--unit) * 3.6), calc(var(--wide) * 0.025)));
    font-weight: 500;
  }
  h2 {
    color: var(--cream);
    text-align: start;
  }
  .drink {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    color: var(--cream);
  }
  .drink :global(.art) {
    height: calc(var(--unit) * 4.4);
  }
  tbody {
    font-size: var(--size);
    font-weight: 700;
  }
  tbody tr {
    height: var(--line-height);
    box-shadow: inset 0 calc(var(--unit) * 0.15) var(--line);
  }
  .who {
    display: flex;
  }
  .none {
    color: var(--muted);
    font-weight: 500;
  }
  .owed span {
    display: inline-block;
    min-width: 1.1em;
    padding: 0 0.12em;
    border-radius: 0.2em;
    background: var(--accent);
    color: var(--night);
  }
  .more {
    text-align: start;
  }
</style>
