<script lang="ts" generics="Note">
  import { columnLetter, type PreviewRow, type SheetPreview } from '../../../protocol/sheet';
  import type { Text } from '../../../text';
  import { withMeaning, type Change } from './choices';

  interface Props {
    shown: SheetPreview<string, Note>;
    text: Text;
    fields: Record<string, string>;
    note: (row: PreviewRow<Note>) => string;
    change: Change;
  }

  const { shown, text, fields, note, change }: Props = $props();

  /** Thousands of rows at once would stall the page. Rows in doubt or left out don't wait their turn. */
  const AT_A_TIME = 100;

  const { sheet } = $derived(text);
  let most = $state(AT_A_TIME);
  const notable = $derived(
    new Set(
      [true, false].flatMap((first) =>
        shown.rows.filter(({ doubt, ticked }) => (first ? doubt : !ticked)).slice(0, most),
      ),
    ),
  );
  const rows = $derived(shown.rows.filter((row, at) => at < most || notable.has(row)));
  const meanings = $derived(
    Array.from(
      { length: shown.width },
      (_, at) => Object.keys(fields).find((field) => shown.columns[field] === at) ?? '',
    ),
  );

  const tick = (line: number, ticked: boolean): void =>
    change(({ ticks }) => ({ ticks: { ...ticks, [line]: ticked } }));
  const retype = (cell: string, typed: string): void => change(({ cells }) => ({ cells: { ...cells, [cell]: typed } }));
  /** Arrow keys pass through meanings that other columns have, so they count only on Enter or on leaving. */
  let stepping = false;
  function mean(column: number, meaning: string): void {
    if (meaning !== meanings[column]) change(() => withMeaning(shown, fields, column, meaning));
  }
</script>

<div class="scrolls">
  <table aria-label={sheet.preview}>
    <thead>
      <tr>
        <td></td>
        <th scope="col">{sheet.takenFor}</th>
        {#each meanings as meaning, at (at)}
          <th scope="col">
            {columnLetter(at)}
            <select
              class={['field', { unused: !meaning }]}
              aria-label={sheet.meaning(columnLetter(at))}
              value={meaning}
              onkeydown={({ key }) => (stepping = key.startsWith('Arrow'))}
              onkeyup={({ key, currentTarget }) => key === 'Enter' && mean(at, currentTarget.value)}
              onpointerdown={() => (stepping = false)}
              onchange={({ currentTarget }) => stepping || mean(at, currentTarget.value)}
              onblur={({ currentTarget }) => mean(at, currentTarget.value)}
            >
              {#each Object.entries({ '': sheet.unused, ...fields }) as [value, name] (value)}<option {value}>
                  {name}
                </option>{/each}
            </select>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.line)}
        {const { line, ticked, doubt } = $derived(row)}
        <tr class={{ unused: !ticked, doubt }}>
          <th scope="row">
            <label class="tick">
              <input
                type="checkbox"
                aria-label={sheet.take(line)}
                checked={ticked}
                onclick={(click) => {
                  click.preventDefault();
                  tick(line, !ticked);
                }}
              />{line}
            </label>
          </th>
          <td class="note">
            {ticked ? '' : `${sheet.leftOut}: `}<bdi>{note(row).slice(0, 300)}</bdi>
            {#if doubt === 'unsure'}<button class="button" onclick={() => tick(line, true)}>{sheet.asIs}</button>{/if}
          </td>
          {#each row.cells as cell, at (at)}
            <td class={{ unused: !meanings[at] }}>
              {#if meanings[at] && line !== shown.heading}
                <input
                  class="field"
                  dir="auto"
                  spellcheck="false"
                  style:min-width="{Math.min(Math.max(cell.length + 4, 8), 24)}ch"
                  aria-label={sheet.cell(columnLetter(at), line)}
                  value={cell.replaceAll('\n', ' ⏎ ')}
                  onchange={({ currentTarget }) => retype(`${line}:${at}`, currentTarget.value)}
                />
              {:else}<bdi>{cell.slice(0, 60)}</bdi>{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if rows.length < shown.rows.length}
  <p>
    <button class="button" onclick={() => (most += 5 * AT_A_TIME)}>
      {sheet.more(shown.rows.length - rows.length)}
    </button>
  </p>
{/if}

<style>
  .scrolls {
    max-height: max(20rem, 100vh - 21rem);
    overflow: auto;
    scroll-padding: 4rem 0 0 32rem;
  }
  tr {
    background: var(--panel);
  }
  /* The meanings and the verdicts stay in view while a large sheet scrolls. */
  thead tr > *,
  tr > :nth-child(-n + 2) {
    position: sticky;
    top: 0;
    background: inherit;
  }
  tbody tr > :nth-child(-n + 2) {
    top: auto;
  }
  thead tr > * {
    z-index: 1;
  }
  thead tr > :nth-child(-n + 2) {
    z-index: 2;
  }
  tr > :first-child {
    left: 0;
    min-width: 6rem;
  }
  @media (min-width: 900px) {
    tr > :nth-child(2) {
      left: 6rem;
    }
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.15rem 0.5rem;
    border-top: 1px solid var(--raised);
    text-align: start;
    white-space: nowrap;
  }
  .note {
    width: 24rem;
    min-width: 16rem;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  input.field {
    width: 100%;
  }
  select {
    width: auto;
  }
  .unused {
    color: var(--muted);
  }
  .doubt {
    background: #47190f;
  }
</style>
