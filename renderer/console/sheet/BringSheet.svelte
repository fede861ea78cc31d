<script lang="ts" generics="Field extends string, Note">
  import { tick } from 'svelte';
  import type { Failure } from '../../../protocol/failure';
  import { MEGABYTES } from '../../../protocol/limits';
  import type { SheetChoices } from '../../../protocol/brought-sheet';
  import { isSettled, type PreviewRow, type SheetPreview } from '../../../protocol/sheet';
  import type { Text } from '../../../text';
  import type { FormCalls } from '../../link/form-calls.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import { readUpload } from '../../ui/files';
  import Outcome from '../../ui/Outcome.svelte';
  import { reveal } from '../../ui/reveal';
  import Grid from './Grid.svelte';
  import Reading from './Reading.svelte';

  type Brought = SheetChoices & { file: string };

  interface Props {
    text: Text;
    calls: FormCalls;
    words: { title: string; about: string; example: string; fields: Record<Field, string> };
    /** Both give null after a failure, which `calls` then shows. */
    preview: (brought: Brought) => Promise<SheetPreview<Field, Note> | null>;
    store: (brought: Brought, shown: SheetPreview<Field, Note>) => Promise<object | null>;
    note: (row: PreviewRow<Note>) => string;
    confirm: (shown: SheetPreview<Field, Note>) => string;
    /** Tells the page that a sheet is shown, which needs its whole width. */
    wide: boolean;
  }

  let { text, calls, words, preview, store, note, confirm, wide = $bindable() }: Props = $props();

  /** Includes what can't be read, so that picking one says how to save it instead of the file being greyed out. */
  const ACCEPT = '.xlsx,.csv,.tsv,.txt,text/*,.xls,.ods,.numbers';

  const { sheet } = $derived(text);
  let pasted = $state('');
  let isFromForm = $state(false);
  let refused = $state(0);
  let shown = $state.raw<SheetPreview<Field, Note> | null>(null);
  let brought = $state.raw<Brought>({ file: '' });
  const { merged, dayFirst } = $derived(brought);
  /** Each change builds on the one before, and a click on the last button comes after a retyped cell. */
  let queue: Promise<unknown> = Promise.resolve();

  /** Counts the sheets that were put away, so that a late answer can't bring one back. */
  let closed = 0;
  let section = $state<HTMLElement>();

  function close(): void {
    [shown, wide] = [null, false];
    closed++;
    section?.focus();
  }

  function inTurn(step: (isCurrent: () => boolean) => Promise<void>): void {
    const opened = closed;
    const isCurrent = (): boolean => opened === closed;
    queue = queue
      .then(() => (isCurrent() ? step(isCurrent) : undefined))
      .catch((error: unknown) => calls.complain(String(error)));
  }

  function change(more: (before: Brought) => Partial<Brought>): void {
    inTurn(async (isCurrent) => {
      const next = { ...brought, ...more(brought) };
      const answer = await preview(next);
      if (answer && isCurrent()) [brought, shown, wide] = [next, answer, true];
      // A refused change must not stay in its control.
      else refused++;
      await tick();
      if (document.activeElement === document.body) section?.focus({ preventScroll: true });
    });
  }

  function refuse(failure: Failure): void {
    close();
    calls.fail(failure);
  }

  /** A `madeHere` list comes from a form, so there is nothing to choose about how it is read. */
  export async function open(list: Blob, madeHere = false): Promise<void> {
    if (list.size > MEGABYTES.list * 1e6) {
      refuse({ code: 'bad-list', why: 'too-large' });
      return;
    }
    close();
    isFromForm = madeHere;
    brought = { file: await readUpload(list) };
    change(() => ({}));
  }

  function add(): void {
    inTurn(async () => {
      if (!shown || !(await store(brought, shown))) return;
      pasted = '';
      close();
    });
  }
</script>

<section class="card" aria-label={words.title} tabindex="-1" bind:this={section}>
  <h2>{words.title}</h2>
  {#if shown}
    {const doubts = $derived(shown.rows.filter(({ doubt }) => doubt).length)}
    {#key refused}{#if !isFromForm}<Reading {shown} {merged} {dayFirst} {text} fields={words.fields} {change} />{/if}
      <Grid {shown} {text} fields={words.fields} {note} {change} />{/key}
    <div class="row centred decide">
      <button class="button main" type="button" disabled={!isSettled(shown)} onclick={add}>{confirm(shown)}</button>
      <button class="button" type="button" onclick={close}>{sheet.cancel}</button>
      {#if doubts > 0}<b>{sheet.doubts(doubts)}</b>{/if}
    </div>
  {:else}
    <p>{words.about}</p>
    <textarea
      class="field"
      rows="4"
      dir="auto"
      spellcheck="false"
      aria-label={sheet.paste}
      placeholder={words.example}
      bind:value={pasted}></textarea>
    <div class="row">
      <button class={['button', { main: pasted }]} type="button" onclick={() => open(new Blob([pasted]))}>
        {sheet.preview}
      </button>
      <FileButton
        label={sheet.open}
        accept={ACCEPT}
        megabytes={Infinity}
        onpick={(file: Blob) => open(file)}
        onfail={refuse}
      />
    </div>
  {/if}
  {#if calls.remark}<div {@attach reveal}><Outcome remark={calls.remark} /></div>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding-bottom: 1rem;
    outline: none;
  }
  p {
    color: var(--muted);
  }
  .main:disabled {
    opacity: 0.4;
  }
  .decide {
    position: sticky;
    bottom: 0;
    padding: 0.6rem 0;
    background: var(--panel);
  }
</style>
