<script lang="ts">
  import { MEGABYTES } from '../../../protocol/limits';
  import type { MachineView } from '../../../protocol/machine';
  import type { Text } from '../../../text';
  import FileButton from '../../ui/FileButton.svelte';
  import { reveal } from '../../ui/reveal';
  import Setting from '../../ui/Setting.svelte';
  import type { ThisPc } from './machine.svelte';
  import SecondFolder from './SecondFolder.svelte';

  const { pc, known, text }: { pc: ThisPc; known: MachineView; text: Text } = $props();

  let asked = $state.raw<{ from: File | string; label: string } | null>(null);

  const { backup } = $derived(text);

  async function restore(from: File | string): Promise<void> {
    asked = null;
    await pc.restore(from);
  }
</script>

<div class="card">
  <h2>{backup.title}</h2>
  <fieldset disabled={pc.busy !== null}>
    <Setting label={backup.byHand} about={backup.saveAbout}>
      <button class="button" onclick={() => pc.saveBackup()}>{backup.save}</button>
      <FileButton
        label={backup.restoreFile}
        accept=".zip,.knobel-backup"
        megabytes={MEGABYTES.backup}
        onfail={pc.fail}
        onpick={(file: File) => (asked = { from: file, label: file.name })}
      />
    </Setting>
    <SecondFolder {pc} {known} {text} />
    {#if pc.busy !== null}
      <div {@attach reveal}>
        <Setting label={pc.busy}>
          {#if pc.percent === null}
            <progress aria-label={pc.busy}></progress>
          {:else}
            <progress aria-label={pc.busy} max="100" value={pc.percent}></progress>
          {/if}
        </Setting>
      </div>
    {/if}
    {#if asked}
      {const { from, label } = $derived(asked)}
      <div role="alertdialog" aria-label={backup.restore} {@attach reveal}>
        <Setting label={backup.askRestore(label)}>
          <button class="button main" onclick={() => restore(from)}>{backup.reallyRestore}</button>
          <button class="button" onclick={() => (asked = null)}>{backup.cancel}</button>
        </Setting>
      </div>
    {/if}
    {#each known.backups as kept (kept.name)}
      <Setting label={backup.kept(kept)} about={backup.keptAbout(kept)}>
        <button class="button" onclick={() => (asked = { from: kept.name, label: backup.kept(kept) })}>
          {backup.restore}
        </button>
      </Setting>
    {/each}
  </fieldset>
</div>

<style>
  progress {
    width: 16rem;
    accent-color: var(--accent);
  }
</style>
