<script lang="ts">
  import { RESULT_FIELDS, type ResultField } from '../../../protocol/sheet';
  import type { Text } from '../../../text';
  import { Fetched } from '../../link/fetched.svelte';
  import type { Link } from '../../link/link.svelte';

  /** `ontyped` gets the night as a table, for the same preview as a file's. */
  const {
    link,
    text,
    withMoney,
    ontyped,
  }: { link: Link; text: Text; withMoney: boolean; ontyped: (list: Blob) => unknown } = $props();

  const ROWS_AT_FIRST = 4;

  const roster = new Fetched(() => link, 'roster');
  const rows = $state(Array.from({ length: ROWS_AT_FIRST }, (): Partial<Record<ResultField, string>> => ({})));
  let date = $state('');

  const { past } = $derived(text);
  const fields = $derived(RESULT_FIELDS.slice(1, withMoney ? undefined : -2));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const filled = rows.filter((row) => Object.values(row).some(Boolean));
    const table = [['date', ...fields], ...filled.map((row) => [date, ...fields.map((field) => row[field] ?? '')])];
    ontyped(
      new Blob([table.map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(';')).join('\n')]),
    );
  }
</script>

<form class="card" aria-label={past.paper} {onsubmit}>
  <h2>{past.paper}</h2>
  <label class="labelled">
    {past.fields.date}<input class="field" type="date" required min="1900-01-01" max="9999-12-31" bind:value={date} />
  </label>
  <table>
    <thead>
      <tr>
        {#each fields as field (field)}<th scope="col">{past.fields[field]}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, at (at)}
        <tr>
          {#each fields as field (field)}
            {const isName = field === 'name'}
            <td>
              <input
                class="field"
                aria-label={past.inRow(past.fields[field], at + 1)}
                list={isName ? 'regulars' : undefined}
                inputmode={isName ? 'text' : 'decimal'}
                bind:value={row[field]}
              />
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <datalist id="regulars">
    {#each roster.value?.people ?? [] as { id, name } (id)}<option value={name}></option>{/each}
  </datalist>
  <div class="row">
    <button class="button" type="button" onclick={() => rows.push({})}>{past.anotherRow}</button>
    <button class="button">{past.check}</button>
  </div>
</form>

<style>
  form {
    padding-bottom: 1rem;
  }
  label {
    width: 12rem;
  }
  table {
    width: 100%;
    max-width: 48rem;
    margin: 0.6rem 0;
    text-align: left;
  }
  td input {
    width: 100%;
    min-width: 44px;
  }
  th:first-child {
    width: 30%;
  }
  th {
    overflow-wrap: anywhere;
  }
</style>
