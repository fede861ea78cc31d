<script lang="ts">
  import { Fetched } from '../../link/fetched.svelte';
  import { FormCalls } from '../../link/form-calls.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import FormPage from '../../ui/FormPage.svelte';
  import OnOff from '../../ui/OnOff.svelte';
  import AddressPicker from './AddressPicker.svelte';
  import Devices from './Devices.svelte';
  import Pairing from './Pairing.svelte';
  import Scan from './Scan.svelte';

  const { link, scene }: { link: Link; scene: Scene } = $props();

  const shared = new Fetched(() => link, 'sharing');
  const calls = $derived(new FormCalls(link));

  const { text, venue } = $derived(scene);
  const { sharing } = $derived(text);
  const [address] = $derived(venue.addresses);
</script>

<FormPage title={sharing.title} remark={calls.remark} columns>
  {#if shared.value}
    {const { on, faults, devices } = $derived(shared.value)}
    <div class="card">
      <h2>{sharing.title}</h2>
      <OnOff
        label={sharing.switch}
        about={sharing.about}
        {text}
        value={on}
        onpick={(next: boolean) => calls.call('setMachine', { sharing: next })}
      />
      {#each faults as fault (fault)}<p class="alarm">{fault}</p>{/each}
      {#if address}
        <AddressPicker shared={shared.value} {calls} {text} />
        <Scan {address} {text}>
          <b>{address}</b>
          <p>{sharing.scanToWatch}</p>
        </Scan>
      {:else if on && faults.length === 0}
        <p class="alarm">{sharing.noNetwork}</p>
      {/if}
    </div>
    <div class="stack">
      {#if address}<Pairing shared={shared.value} {address} {calls} {text} />{/if}
      <Devices {devices} {calls} {text} />
    </div>
  {/if}
</FormPage>
