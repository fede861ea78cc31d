<script lang="ts">
  import type { PairedDevice } from '../../../protocol/sharing';
  import type { Text } from '../../../text';
  import type { FormCalls } from '../../link/form-calls.svelte';
  import Setting from '../../ui/Setting.svelte';

  const { devices, calls, text }: { devices: readonly PairedDevice[]; calls: FormCalls; text: Text } = $props();

  const { sharing, event } = $derived(text);

  function revoke(number: number, name: string): void {
    void calls.call('revoke', { number }, sharing.revoked(name));
  }
</script>

<div class="card">
  <h2>{sharing.devices}</h2>
  <ul aria-label={sharing.devices}>
    {#each [...devices].sort((a, b) => a.table - b.table) as { number, kind, table, connected } (number)}
      {const name = $derived(sharing.device(kind, number))}
      <li>
        <Setting
          label="{event.table(table)}: {name}"
          about={kind === 'phone' ? sharing[connected ? 'connected' : 'away'] : undefined}
        >
          <button class="button" aria-label={sharing.revokeOne(name)} onclick={() => revoke(number, name)}>
            {sharing.revoke}
          </button>
        </Setting>
      </li>
    {:else}
      <li class="none">{sharing.noDevices}</li>
    {/each}
  </ul>
</div>

<style>
  .none {
    padding-bottom: 1rem;
    color: var(--muted);
  }
</style>
