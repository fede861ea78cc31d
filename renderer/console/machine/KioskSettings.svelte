<script lang="ts">
  import { PIN_PATTERN } from '../../../protocol/limits';
  import type { Scene } from '../../link/scene';
  import OnOff from '../../ui/OnOff.svelte';
  import Setting from '../../ui/Setting.svelte';
  import type { ThisPc } from './machine.svelte';

  const { pc, scene }: { pc: ThisPc; scene: Scene } = $props();

  let pin = $state('');
  let again = $state('');

  const { machine } = $derived(scene.text);

  async function setPin(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [first, second] = [pin, again];
    [pin, again] = ['', ''];
    if (!PIN_PATTERN.test(first)) pc.complain(machine.badPin);
    else if (first !== second) pc.complain(machine.pinsDiffer);
    else await pc.call('setPin', { pin: first }, machine.pinSet);
  }
</script>

<form class="card" onsubmit={setPin}>
  <h2>{machine.kiosk}</h2>
  <Setting label={machine.pin} about={machine.pinAbout} tag={pc.known?.hasPin ? machine.pinSet : undefined}>
    <input
      class="field"
      type="password"
      inputmode="numeric"
      autocomplete="off"
      aria-label={machine.newPin}
      placeholder={machine.newPin}
      bind:value={pin}
    />
    <input
      class="field"
      type="password"
      inputmode="numeric"
      autocomplete="off"
      aria-label={machine.pinAgain}
      placeholder={machine.pinAgain}
      bind:value={again}
    />
    <button class="button">{machine.setPin}</button>
  </Setting>
  <OnOff
    label={machine.kiosk}
    about={machine.kioskAbout}
    text={scene.text}
    value={scene.venue.kiosk.on}
    onpick={(kiosk: boolean) => pc.call('setMachine', { kiosk })}
  />
</form>

<style>
  input {
    width: 9.5rem;
  }
</style>
