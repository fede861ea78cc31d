<script lang="ts">
  import type { Text } from '../../text';
  import type { FormCalls } from '../link/form-calls.svelte';

  /** `kept` is how many of the lost games are in a backup. */
  const { calls, kept, text }: { calls: FormCalls; kept: number; text: Text } = $props();

  let busy = $state(false);

  async function fetchThem(): Promise<void> {
    busy = true;
    calls.say(text.backup.fetching);
    const { fetched, waiting } = text.backup;
    const replaced = await calls.call('fetchLostGames', {});
    if (replaced) calls.say(replaced.waiting === null ? fetched : waiting);
    busy = false;
  }
</script>

{#if kept > 0}<button class="button main" disabled={busy} onclick={fetchThem}>{text.backup.fetch}</button>{/if}
<button class="button" disabled={busy} onclick={() => calls.call('giveUpLostGames', {})}>{text.backup.giveUp}</button>
