<script lang="ts">
  import { nameFault, tidyName } from '../../../engine/names';
  import { MAX_TABLES, MEGABYTES, ON_AIR } from '../../../protocol/limits';
  import type { Sponsor } from '../../../protocol/on-air';
  import { PRIZES } from '../../../protocol/shows';
  import type { Text } from '../../../text';
  import type { FormCalls } from '../../link/form-calls.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import { readUpload } from '../../ui/files';
  import { isPicture } from '../../ui/logo.svelte';

  const { sponsor, text, calls, onclose }: { sponsor?: Sponsor; text: Text; calls: FormCalls; onclose: () => void } =
    $props();

  // svelte-ignore state_referenced_locally
  const { name = '', line = '', table = null, prize = null } = sponsor ?? {};
  const typed = $state({ name, line, table, prize });
  /** Undefined keeps the picture that he has. */
  let file = $state.raw<File | null>();

  const { onAir: words, settings } = $derived(text);

  async function pick(picked: File): Promise<void> {
    if (await isPicture(picked)) {
      file = picked;
      calls.say(undefined);
    } else calls.complain(settings.notPicture(picked.name));
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const fault = nameFault(tidyName(typed.name));
    if (fault) {
      calls.complain(text.console.badName(typed.name, fault));
      return;
    }
    const picture = file && { type: file.type, bytes: await readUpload(file) };
    if (await calls.call('saveSponsor', { ...typed, number: sponsor?.number, picture })) onclose();
  }

  async function remove(number: number): Promise<void> {
    if (await calls.call('removeSponsor', { number })) onclose();
  }
</script>

<form {onsubmit}>
  <label class="labelled">{words.sponsorName}<input class="field" dir="auto" required bind:value={typed.name} /></label>
  <label class="labelled">
    {words.line}<input class="field" dir="auto" maxlength={ON_AIR.letters} bind:value={typed.line} />
  </label>
  <div class="row">
    <label class="labelled">
      {words.ofTable}<input class="field" type="number" min="1" max={MAX_TABLES} bind:value={typed.table} />
    </label>
    <label class="labelled">
      {words.ofPrize}
      <select class="field" bind:value={typed.prize}>
        <option value={null}>{words.none}</option>
        {#each PRIZES as each (each)}<option value={each}>{words.prizes[each]}</option>{/each}
      </select>
    </label>
  </div>
  <div class="row centred">
    <FileButton
      label={words.picture}
      accept="image/*"
      megabytes={MEGABYTES.picture}
      onpick={pick}
      onfail={calls.fail}
    />
    {#if file}<bdi>{file.name}</bdi>{/if}
    {#if file === undefined ? sponsor?.picture : file}
      <button class="button" type="button" onclick={() => (file = null)}>{words.noPicture}</button>
    {/if}
  </div>
  <div class="row">
    <button class="button main">{words.saveSponsor}</button>
    <button class="button" type="button" onclick={onclose}>{text.sheet.cancel}</button>
    {#if sponsor}<button class="button" type="button" onclick={() => remove(sponsor.number)}>
        {words.removeSponsor}
      </button>{/if}
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding: 0.6rem 0;
    border-top: 1px solid var(--rule);
    overflow-wrap: anywhere;
  }
</style>
