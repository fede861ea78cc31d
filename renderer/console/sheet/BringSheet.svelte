<script lang="ts" generics="Field extends string, Note">
  import type { Failure } from '../../../protocol/failure';
  import { MEGABYTES } from '../../../protocol/limits';
  import { isSettled, type PreviewRow, type SheetChoices, type SheetPreview } from '../../../protocol/sheet';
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
  let shown = $state.raw<SheetPreview<Field, Note> | null>(null);
  let brought: Brought = { file: '' };
  /** Each change builds on the one before, and a click on the last button comes after a retyped cell. */
  let queue: Promise<unknown> = Promise.resolve();

  const show = (next: typeof shown): void => void ([shown, wide] = [next, next !== null]);

  function change(more: (before: Brought) => Partial<Brought>): void {
    queue = queue.then(async () => {
      const next = { ...brought, ...more(brought) };
      const answer = await preview(next);
      if (answer) brought = next;
      show(answer ?? (shown && { ...shown }));
    });
  }

  function refuse(failure: Failure): void {
    show(null);
    calls.fail(failure);
  }

  async function open(list: Blob): Promise<void> {
    if (list.size > MEGABYTES.list * 1e6) return refuse({ code: 'bad-list', why: 'too-large' });
    show(null);
    brought = { file: await readUpload(list) };
    change(() => ({}));
  }

  function add(): void {
    queue = queue.then(async () => {
      if (!shown || !(await store(brought, shown))) return;
      pasted = '';
      show(null);
    });
  }
</script>

<section class="card" aria-label={words.title}>
  <h2>{words.title}</h2>
  {#if shown}
    {const doubts = $derived(shown.rows.filter(({ doubt }) => doubt).length)}
    <Reading {shown} {text} fields={words.fields} {change} />
    <Grid {shown} {text} fields={words.fields} {note} {change} />
    <div class="row centred decide">
      <button class="button main" type="button" disabled={!isSettled(shown)} onclick={add}>{confirm(shown)}</button>
      <button class="button" type="button" onclick={() => show(null)}>{sheet.cancel}</button>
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
      <FileButton label={sheet.open} accept={ACCEPT} megabytes={Infinity} onpick={open} onfail={refuse} />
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
