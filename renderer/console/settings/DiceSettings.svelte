<script lang="ts">
  import type { Port } from '../../../protocol/dice';
  import { isFailure } from '../../../protocol/failure';
  import { BAUD, MAX_TABLES, USUAL_BAUD } from '../../../protocol/limits';
  import type { Text } from '../../../text';
  import type { Link } from '../../link/link.svelte';
  import { polled } from '../../link/polled.svelte';
  import FormPage from '../../ui/FormPage.svelte';
  import Setting from '../../ui/Setting.svelte';
  import { Changes } from './changes';
  import DiceDevice from './DiceDevice.svelte';

  const { link, text }: { link: Link; text: Text } = $props();

  const LOOK_MS = 400;
  const BAUD_RATES = [9600, 19_200, 38_400, 57_600, 115_200];

  let ports = $state.raw<readonly Port[]>([]);
  let trouble = $state('');
  let path = $state('');
  let baud = $state(USUAL_BAUD);
  // svelte-ignore state_referenced_locally
  let table = $state(link.table);

  // Polled rather than pushed, so that a flood of serial lines doesn't slow the screens.
  const chosen = polled(() => link.call('diceDevices', {}), LOOK_MS);
  const devices = $derived(chosen.value?.devices ?? []);
  const changes = $derived(new Changes(link));
  const { dice } = $derived(text);

  async function findPorts(): Promise<void> {
    const found = await link.call('dicePorts', {});
    ports = isFailure(found) ? [] : found.ports;
    trouble = isFailure(found) ? text.failure(found) : ports.length === 0 ? dice.noPorts : '';
  }

  function connect(event: SubmitEvent): void {
    event.preventDefault();
    const serialNumber = ports.find((port) => port.path === path.trim())?.serialNumber ?? null;
    const confirm = devices.find((device) => device.table === table)?.choice.confirm ?? false;
    void changes.chooseDice(table, { path, baud, serialNumber, confirm });
  }

  $effect(() => void findPorts());
</script>

<FormPage title={dice.title} remark={changes.remark} columns>
  <form class="card" onsubmit={connect}>
    <h2>{dice.title}</h2>
    <Setting label={dice.about} about={trouble}>
      {#each ports as port (port.path)}
        <button class="button" type="button" aria-pressed={port.path === path} onclick={() => (path = port.path)}>
          {[port.maker, port.path].filter(Boolean).join(' · ')}
        </button>
      {/each}
      <button class="button" type="button" onclick={findPorts}>{dice.refresh}</button>
    </Setting>
    <div class="row">
      <label class="grows">
        {dice.port}
        <input class="field" required placeholder="COM3, /dev/ttyUSB0" bind:value={path} />
      </label>
      <label>
        {dice.baud}
        <input class="field" type="number" required {...BAUD} list="baud-rates" bind:value={baud} />
      </label>
      <datalist id="baud-rates">
        {#each BAUD_RATES as rate (rate)}<option value={rate}></option>{/each}
      </datalist>
      <label>
        {dice.table}
        <input class="field" type="number" required min="1" max={MAX_TABLES} bind:value={table} />
      </label>
      <button class={['button', { main: devices.length === 0 }]}>{dice.connect}</button>
    </div>
  </form>
  <div class="card">
    <h2>{dice.monitor}</h2>
    {#each devices as device (device.table)}<DiceDevice {device} {text} {changes} />{:else}<p>
        {dice.noneConnected}
      </p>{/each}
  </div>
</FormPage>

<style>
  .row {
    padding-bottom: 0.8rem;
  }
  p {
    padding-bottom: 0.8em;
    color: var(--muted);
  }
  label {
    display: grid;
    color: var(--muted);
  }
  .grows {
    flex: 1;
  }
  [type='number'] {
    width: 7em;
  }
</style>
