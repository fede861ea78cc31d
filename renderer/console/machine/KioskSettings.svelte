<script lang="ts">
  import { PIN_PATTERN } from '../../../protocol/limits';
  import type { Scene } from '../../link/scene';
  import OnOff from '../../ui/OnOff.svelte';
  import Setting from '../../ui/Setting.svelte';
  import type { ThisPc } from './machine.svelte';

  const { pc, scene }: { pc: ThisPc; scene: Scene } = $props();

  let pin = $state('');
  let again = $state('');
  let offering = $state(false);
  /** Hashing a PIN takes a moment, in which the kiosk may be switched on already. */
  let pinSent = false;

  const { machine, walkUp } = $derived(scene.text);
  const walkUpTable = $derived(scene.venue.preferences.walkUp);

  /** Turning the kiosk on locks this page, so walk-up play is offered first. */
  async function setKiosk(kiosk: boolean, ask = true): Promise<void> {
    offering = ask && kiosk && !scene.venue.kiosk.on && walkUpTable === null && (pinSent || pc.known?.hasPin === true);
    if (!offering) await pc.call('setMachine', { kiosk });
  }

  async function setWalkUp(on: boolean): Promise<boolean> {
    return (await pc.call('setPreferences', { walkUp: on ? scene.table : null })) !== null;
  }

  async function answer(on: boolean): Promise<void> {
    if (await setWalkUp(on)) await setKiosk(true, false);
  }

  async function setPin(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [first, second] = [pin, again];
    [pin, again] = ['', ''];
    if (!PIN_PATTERN.test(first)) pc.complain(machine.badPin);
    else if (first !== second) pc.complain(machine.pinsDiffer);
    else {
      pinSent = true;
      pinSent = (await pc.call('setPin', { pin: first }, machine.pinSet)) !== null;
    }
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
    onpick={(kiosk: boolean) => setKiosk(kiosk)}
  />
  {#if offering}
    <Setting label={walkUp.offer} about={walkUp.offerAbout}>
      <button class="button main" type="button" onclick={() => answer(true)}>{walkUp.offers.yes}</button>
      <button class="button" type="button" onclick={() => answer(false)}>{walkUp.offers.no}</button>
    </Setting>
  {:else}
    <OnOff
      label={walkUp.setting}
      about={walkUp.settingAbout}
      text={scene.text}
      value={walkUpTable === scene.table}
      onpick={setWalkUp}
    />
  {/if}
  {#if walkUpTable !== null}
    <Setting label={walkUp.bestHands}>
      <button class="button" type="button" onclick={() => pc.call('clearBestHands', {}, walkUp.cleared)}>
        {walkUp.clear}
      </button>
    </Setting>
  {/if}
</form>

<style>
  input {
    width: 9.5rem;
  }
</style>
