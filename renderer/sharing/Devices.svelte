<script lang="ts">
  import type { PairedDevice } from '../../electron/host/sharing/messages';
  import type { Text } from '../../text';
  import type { Errands } from '../link/errands.svelte';
  import Setting from '../ui/Setting.svelte';

  const { devices, errands, text }: { devices: readonly PairedDevice[]; errands: Errands; text: Text } = $props();

  const { sharing, event } = $derived(text);

  /** The list closes up at once, so a double click would revoke the next one too. */
  function revoke(number: number, name: string, { detail: clicks }: MouseEvent): void {
    if (clicks < 2) void errands.call('revoke', { number }, sharing.revoked(name));
  }
</script>

<h2>{sharing.devices}</h2>
<ul aria-label={sharing.devices}>
  {#each [...devices].sort((a, b) => a.table - b.table) as { number, kind, table, connected } (number)}
    {const name = $derived(sharing.device(kind, number))}
    <li>
      <Setting
        label="{event.table(table)}: {name}"
        about={kind === 'phone' ? sharing[connected ? 'connected' : 'away'] : undefined}
      >
        <button class="button" aria-label={sharing.revokeOne(name)} onclick={(click) => revoke(number, name, click)}>
          {sharing.revoke}
        </button>
      </Setting>
    </li>
  {:else}
    <li class="none">{sharing.noDevices}</li>
  {/each}
</ul>

<style>
  .none {
    padding-bottom: 1rem;
    color: var(--muted);
  }
</style>
