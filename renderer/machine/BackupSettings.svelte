<script lang="ts">
  import type { KeptBackup } from '../../electron/host/messages';
  import { MEGABYTES } from '../../engine/bounds';
  import type { Text } from '../../text';
  import FileButton from '../ui/FileButton.svelte';
  import { reveal } from '../ui/reveal';
  import Setting from '../ui/Setting.svelte';
  import type { ThisPc } from './machine.svelte';

  const { pc, backups, text }: { pc: ThisPc; backups: readonly KeptBackup[]; text: Text } = $props();

  let asked = $state.raw<{ from: File | string; label: string } | null>(null);

  const { machine } = $derived(text);

  async function restore(from: File | string): Promise<void> {
    asked = null;
    await pc.restore(from);
  }
</script>

<h2>{machine.backups}</h2>
<Setting label={machine.backups} about={machine.backUpAbout}>
  <button class="button" onclick={() => pc.saveBackup()}>{machine.backUp}</button>
  <FileButton
    label={machine.restoreFile}
    accept=".knobel-backup"
    megabytes={MEGABYTES.backup}
    onfail={pc.fail}
    onpick={(file: File) => (asked = { from: file, label: file.name })}
  />
</Setting>
{#if asked}
  {const { from, label } = $derived(asked)}
  <div role="alertdialog" aria-label={machine.restore} {@attach reveal}>
    <Setting label={machine.askRestore(label)}>
      <button class="button main" onclick={() => restore(from)}>{machine.reallyRestore}</button>
      <button class="button" onclick={() => (asked = null)}>{machine.cancel}</button>
    </Setting>
  </div>
{/if}
{#each backups as backup (backup.name)}
  <Setting label={machine.kept(backup)}>
    <button class="button" onclick={() => (asked = { from: backup.name, label: machine.kept(backup) })}>
      {machine.restore}
    </button>
  </Setting>
{/each}
