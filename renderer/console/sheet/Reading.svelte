<script lang="ts">
  import type { SheetChoices } from '../../../protocol/brought-sheet';
  import { columnLetter, ENCODINGS, SEPARATORS, TOP_ROWS, type SheetPreview } from '../../../protocol/sheet';
  import type { Text } from '../../../text';
  import { withMeaning, type Change } from './choices';

  const {
    shown,
    merged,
    dayFirst,
    text,
    fields,
    change,
  }: {
    shown: SheetPreview<string, unknown>;
    merged?: boolean;
    dayFirst?: boolean;
    text: Text;
    fields: Record<string, string>;
    change: Change;
  } = $props();

  /** Cells and lines may be others now, so what was chosen for them is dropped. */
  const AFRESH = {
    heading: undefined,
    columns: undefined,
    ticks: undefined,
    cells: undefined,
    merged: undefined,
    dayFirst: undefined,
  };

  const { sheet } = $derived(text);
  const headings = $derived(shown.rows.find(({ line }) => line === shown.heading)?.cells ?? []);
  const lines = $derived(
    shown.rows.slice(0, TOP_ROWS).map(({ line }) => [sheet.line(line), { heading: line, columns: undefined }] as const),
  );
</script>

{#snippet pick(label: string, now: number, options: readonly (readonly [string, SheetChoices])[])}
  <label class="labelled">
    {label}
    <select
      class="field"
      value={now}
      onchange={({ currentTarget }) => {
        const [, picked = {}] = options[currentTarget.selectedIndex] ?? [];
        change(() => picked);
      }}
    >
      {#each options as [name], at (at)}<option value={at}>{name}</option>{/each}
    </select>
  </label>
{/snippet}

<div class="row">
  {#if shown.sheets.length > 1}
    {@render pick(
      sheet.sheet,
      shown.sheets.indexOf(shown.sheet ?? ''),
      shown.sheets.map((name) => [name, { ...AFRESH, sheet: name }]),
    )}
  {/if}
  {@render pick(sheet.heading, shown.rows.findIndex(({ line }) => line === shown.heading) + 1, [
    [sheet.noHeading, { heading: 0, columns: undefined }],
    ...lines,
  ])}
  {#if shown.text}
    {const { encoding, separator } = $derived(shown.text)}
    {@render pick(
      sheet.separator,
      SEPARATORS.indexOf(separator),
      SEPARATORS.map((each) => [sheet.separators[each], { ...AFRESH, separator: each }]),
    )}
    {@render pick(
      sheet.encoding,
      ENCODINGS.findIndex((each) => encoding.startsWith(each)),
      ENCODINGS.map((each) => [each, { encoding: each }]),
    )}
  {/if}
  {#if merged !== undefined}
    {@render pick(sheet.emptyCells, Number(!merged), [
      [sheet.answers.yes, { merged: true }],
      [sheet.answers.no, { merged: false }],
    ])}
  {/if}
  {#if dayFirst !== undefined}
    {@render pick(sheet.order, Number(!dayFirst), [
      [sheet.orders.day, { dayFirst: true }],
      [sheet.orders.month, { dayFirst: false }],
    ])}
  {/if}
</div>
{#each shown.questions as question (question.kind + question.field)}
  {const asked = $derived(
    question.kind === 'merged'
      ? sheet.merged(question.lines.slice(0, 12).join(', '))
      : question.kind === 'dates'
        ? sheet.whichOrder(question.example)
        : sheet.whichColumn(fields[question.field] ?? ''),
  )}
  <div class="row centred question" role="group" aria-label={asked}>
    <b>{asked}</b>
    {#if question.kind === 'merged'}
      <button class="button" onclick={() => change(() => ({ merged: true }))}>{sheet.answers.yes}</button>
      <button class="button" onclick={() => change(() => ({ merged: false }))}>{sheet.answers.no}</button>
    {:else if question.kind === 'dates'}
      <button class="button" onclick={() => change(() => ({ dayFirst: true }))}>{sheet.orders.day}</button>
      <button class="button" onclick={() => change(() => ({ dayFirst: false }))}>{sheet.orders.month}</button>
    {:else}
      {#each question.among as at (at)}
        <button class="button" onclick={() => change(() => withMeaning(shown, fields, at, question.field))}>
          {columnLetter(at)} <bdi>{headings[at]}</bdi>
        </button>
      {/each}
    {/if}
  </div>
{/each}

<style>
  .question {
    padding: 0.5rem 0.8rem;
    border: 2px solid var(--accent);
    border-radius: 0.5rem;
  }
</style>
