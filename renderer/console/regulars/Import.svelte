<script lang="ts">
  import type { Named } from '../../../engine/records/record';
  import type { Failure } from '../../../protocol/failure';
  import { MEGABYTES } from '../../../protocol/limits';
  import type { ImportReport } from '../../../protocol/roster';
  import { reportGroups } from '../../../text/import-report';
  import { FormCalls } from '../../link/form-calls.svelte';
  import type { Link } from '../../link/link.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import { readUpload } from '../../ui/files';
  import Outcome from '../../ui/Outcome.svelte';
  import { reveal } from '../../ui/reveal';
  import ImportGroup from './ImportGroup.svelte';

  /** `onimport` gets everyone on the list, new or known. */
  const { link, onimport }: { link: Link; onimport?: (people: readonly Named[]) => void } = $props();

  /** Includes workbooks, so that picking one shows how to save it as CSV instead of the file being greyed out. */
  const ACCEPT = '.csv,.tsv,.txt,text/*,.xlsx,.xls,.ods,.numbers';

  let pasted = $state('');
  let shown = $state.raw<{ file: string; account: ImportReport } | null>(null);

  const calls = $derived(new FormCalls(link));
  const { signUp } = $derived(link.text);

  function refuse(failure: Failure): void {
    shown = null;
    calls.fail(failure);
  }

  async function preview(list: Blob): Promise<void> {
    if (list.size > MEGABYTES.list * 1e6) {
      refuse({ code: 'bad-list', why: 'too-large', most: MEGABYTES.list });
      return;
    }
    const file = await readUpload(list);
    const account = await calls.call('previewImport', { file });
    shown = account && { file, account };
  }

  async function add(file: string): Promise<void> {
    // Hide the preview first, so that a double click can't import twice.
    shown = null;
    const done = await calls.call('importPlayers', { file });
    if (!done) return;
    pasted = '';
    calls.say(signUp.done(done.added.length, done.known.length));
    onimport?.(done.people);
  }
</script>

<section class="card" aria-label={signUp.title}>
  <h2>{signUp.title}</h2>
  <p class="about">{signUp.about}</p>
  <textarea
    class="field"
    rows="4"
    dir="auto"
    spellcheck="false"
    aria-label={signUp.paste}
    placeholder={signUp.example}
    bind:value={pasted}
    oninput={() => (shown = null)}></textarea>
  <div class="row">
    <button class={['button', { main: pasted && !shown }]} type="button" onclick={() => preview(new Blob([pasted]))}>
      {signUp.preview}
    </button>
    <FileButton label={signUp.open} accept={ACCEPT} megabytes={Infinity} onpick={preview} onfail={refuse} />
  </div>
  {#key shown}
    {#if shown}
      {const { file, account } = $derived(shown)}
      <div class="preview" role="group" aria-label={signUp.preview} {@attach reveal}>
        {#each reportGroups(account, link.text) as group (group.kind)}
          <ImportGroup {group} text={link.text} />
        {/each}
        <div class="row decide">
          <button class="button main" type="button" onclick={() => add(file)}>
            {signUp.add(account.added.length)}
          </button>
          <button class="button" type="button" onclick={() => (shown = null)}>{signUp.cancel}</button>
        </div>
      </div>
    {/if}
  {/key}
  {#if calls.remark}
    <div class="outcome" {@attach reveal}><Outcome remark={calls.remark} /></div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding-bottom: 1rem;
  }
  h2 {
    padding-bottom: 0;
  }
  .about {
    color: var(--muted);
    font-size: 0.95em;
  }
  textarea {
    resize: vertical;
  }
  .preview {
    padding: 0 0.8rem;
    border: 2px solid var(--line);
    border-radius: 0.5rem;
  }
  .preview,
  .outcome {
    scroll-margin: 1rem;
  }
  .decide {
    position: sticky;
    bottom: 0;
    padding: 0.6rem 0;
    background: var(--panel);
  }
</style>
