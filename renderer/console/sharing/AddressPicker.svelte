<script lang="ts">
  import type { SharingView } from '../../../protocol/sharing';
  import type { Text } from '../../../text';
  import type { FormCalls } from '../../link/form-calls.svelte';
  import Options from '../../ui/Options.svelte';
  import Setting from '../../ui/Setting.svelte';

  const { shared, calls, text }: { shared: SharingView; calls: FormCalls; text: Text } = $props();

  const { sharing } = $derived(text);
  const { adapters, chosen } = $derived(shared);
  const gone = $derived(adapters.some(({ ip }) => ip === chosen) ? null : chosen);
  const options = $derived<(readonly [string | null, string])[]>([
    [null, sharing.automatic],
    ...adapters.map(({ name, ip }) => [ip, name ? `${name}: ${ip}` : ip] as const),
  ]);
</script>

{#if adapters.length > 1 || gone}
  <Setting label={sharing.address} about={gone ? sharing.addressGone(gone) : sharing.addressAbout}>
    <Options
      label={sharing.address}
      {options}
      value={chosen}
      onpick={(lanAddress: string | null) => calls.call('setMachine', { lanAddress })}
    />
  </Setting>
{/if}
