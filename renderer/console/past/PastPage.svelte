<script lang="ts">
  import type { Input } from '../../../protocol/calls';
  import type { ResultNote, ResultsPreview } from '../../../protocol/club';
  import type { PreviewRow } from '../../../protocol/sheet';
  import { resultCounts, resultNote } from '../../../text/result-notes';
  import { Fetched } from '../../link/fetched.svelte';
  import { FormCalls } from '../../link/form-calls.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import FormPage from '../../ui/FormPage.svelte';
  import Setting from '../../ui/Setting.svelte';
  import BringSheet from '../sheet/BringSheet.svelte';
  import PaperNight from './PaperNight.svelte';

  const { link, scene }: { link: Link; scene: Scene } = $props();

  const stored = new Fetched(() => link, 'pastBatches');

  let bringer = $state<{ open: (list: Blob, madeHere: boolean) => Promise<void> }>();
  let previewing = $state(false);
  let doubted = $state<number | null>(null);
  /** Counts the imports, so that the form for a night starts afresh after one. */
  let imports = $state(0);

  const { text } = $derived(scene);
  const { past } = $derived(text);
  const { currency } = $derived(scene.venue.preferences);
  const calls = $derived(new FormCalls(link));
  const batches = $derived(stored.value?.batches ?? []);

  async function store(brought: Input<'importResults'>, shown: ResultsPreview): Promise<object | null> {
    const done = await calls.call('importResults', brought, past.done(...resultCounts(shown)));
    if (done) imports++;
    return done;
  }
</script>

<FormPage title={past.title} remark={stored.failure && { text: text.failure(stored.failure), refusal: true }}>
  <BringSheet
    bind:this={bringer}
    bind:wide={previewing}
    {text}
    {calls}
    {store}
    words={past}
    preview={(brought: Input<'previewResults'>) => calls.call('previewResults', brought)}
    note={(row: PreviewRow<ResultNote>) => resultNote(row, text, currency)}
    confirm={(shown: ResultsPreview) => past.add(resultCounts(shown)[0])}
  />
  <div class={['stack', { away: previewing }]}>
    {#key imports}<PaperNight
        {link}
        {text}
        withMoney={currency !== null}
        ontyped={(list: Blob) => bringer?.open(list, true)}
      />{/key}
    {#if batches.length > 0}
      <section class="card" aria-label={past.batches}>
        <h2>{past.batches}</h2>
        {#each batches as { number, rows, from, to } (number)}
          <Setting label={past.batch(rows, from, to)}>
            {#if doubted === number}
              <button class="button" onclick={() => calls.call('reverseEntry', { number }, past.takenBack)}>
                {past.confirm}
              </button>
              <button class="button" onclick={() => (doubted = null)}>{text.sheet.cancel}</button>
            {:else}
              <button class="button" onclick={() => (doubted = number)}>{past.takeBack}</button>
            {/if}
          </Setting>
        {/each}
      </section>
    {/if}
  </div>
</FormPage>

<style>
  .away {
    display: none;
  }
</style>
