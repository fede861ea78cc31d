<script lang="ts">
  import type { MachineView } from '../../../protocol/machine';
  import type { Text } from '../../../text';
  import Setting from '../../ui/Setting.svelte';
  import type { ThisPc } from './machine.svelte';

  const { pc, known, text }: { pc: ThisPc; known: MachineView; text: Text } = $props();

  let typed = $state('');

  const { backup } = $derived(text);
  const { secondFolder, displays } = $derived(known);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void pc.copyBackupsTo(typed);
  }
</script>

<form {onsubmit}>
  <Setting label={backup.secondFolder} about={secondFolder ? backup.copiedTo(secondFolder) : backup.secondFolderAbout}>
    {#if secondFolder}
      <button type="button" class="button" onclick={() => pc.copyBackupsTo(null)}>{backup.stopCopying}</button>
    {:else if displays}
      <button type="button" class="button" onclick={() => pc.pickSecondFolder()}>{backup.pickFolder}</button>
    {:else}
      <!-- A browser can't give the page a folder's path, so it must be typed. -->
      <input
        class="field"
        aria-label={backup.secondFolder}
        placeholder={backup.folderHint}
        spellcheck="false"
        bind:value={typed}
      />
      <button class="button">{backup.useFolder}</button>
    {/if}
  </Setting>
</form>
