<script lang="ts">
  import type { Text } from '../../text';
  import type { Errands } from '../link/form-calls.svelte';

  /** `kept` is how many of them a backup has. */
  const { errands, kept, text }: { errands: Errands; kept: number; text: Text } = $props();

  let busy = $state(false);

  async function fetchThem(): Promise<void> {
    busy = true;
    errands.say(text.backup.fetching);
    const { fetched, waiting } = text.backup;
    const replaced = await errands.call('fetchLostGames', {});
    if (replaced) errands.say(replaced.waiting === null ? fetched : waiting);
    busy = false;
  }
</script>

{#if kept > 0}<button class="button main" disabled={busy} onclick={fetchThem}>{text.backup.fetch}</button>{/if}
<button class="button" disabled={busy} onclick={() => errands.call('giveUpLostGames', {})}>{text.backup.giveUp}</button>
