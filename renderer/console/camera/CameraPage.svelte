<script lang="ts">
  import type { CameraChoice, Tray } from '../../../protocol/camera';
  import { MAX_TABLES, TRUSTED_RUN } from '../../../protocol/limits';
  import { faultOf, listCameras } from '../../camera/stream';
  import { FormCalls } from '../../link/form-calls.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import FormPage from '../../ui/FormPage.svelte';
  import OnOff from '../../ui/OnOff.svelte';
  import Setting from '../../ui/Setting.svelte';
  import { WHOLE_PICTURE } from './box';
  import TrayCard from './TrayCard.svelte';

  const { link, scene }: { link: Link; scene: Scene } = $props();

  let found = $state.raw<readonly string[]>([]);

  const calls = $derived(new FormCalls(link));
  const { text } = $derived(scene);
  const { camera } = $derived(text);
  const setup = $derived(scene.venue.camera);
  const labels = $derived(setup && !found.includes(setup.label) ? [setup.label, ...found] : found);

  async function find(): Promise<void> {
    try {
      found = (await listCameras()).map(({ label }) => label).filter((label, at, all) => all.indexOf(label) === at);
      if (found.length === 0) calls.complain(camera.none);
      else calls.say(undefined);
    } catch (error) {
      const fault = faultOf(error);
      calls.complain(fault.code === 'camera-missing' ? camera.none : text.dice.fault({ ...fault, path: '' }));
    }
  }

  function pick(label: string): void {
    const choice = { label, table: setup?.table ?? scene.table, tray: WHOLE_PICTURE, onTv: false, byItself: false };
    if (label !== setup?.label) void calls.call('setCamera', { choice });
  }

  function change(part: Partial<CameraChoice>): void {
    if (setup) void calls.call('setCamera', { choice: { ...setup, ...part } });
  }
</script>

<FormPage title={camera.title} remark={calls.remark} columns>
  <div class="card">
    <h2>{camera.title}</h2>
    <Setting label={camera.about}>
      {#each labels as label (label)}
        <button class="button" aria-pressed={label === setup?.label} onclick={() => pick(label)}>{label}</button>
      {/each}
      <button class={['button', { main: labels.length === 0 }]} onclick={find}>{camera.find}</button>
    </Setting>
    {#if setup}
      {const { confirmed, mended, run } = $derived(setup.tally)}
      <Setting label={text.dice.table}>
        <input
          class="field"
          type="number"
          aria-label={text.dice.table}
          required
          min="1"
          max={MAX_TABLES}
          value={setup.table}
          onchange={({ currentTarget }) =>
            currentTarget.reportValidity() && change({ table: currentTarget.valueAsNumber })}
        />
      </Setting>
      <OnOff
        label={camera.onTv}
        about={camera.onTvAbout}
        {text}
        value={setup.onTv}
        onpick={(onTv: boolean) => change({ onTv })}
      />
      {#if setup.byItself || run >= TRUSTED_RUN}
        <OnOff
          label={camera.byItself}
          about={camera.byItselfAbout}
          {text}
          value={setup.byItself}
          onpick={(byItself: boolean) => change({ byItself })}
        />
      {:else}
        <Setting label={camera.byItself} about={camera.notYet}>
          <progress aria-label={camera.byItself} value={run} max={TRUSTED_RUN}></progress>
        </Setting>
      {/if}
      <Setting label={camera.tally(confirmed, mended, run)}>
        <button class="button" onclick={() => calls.call('setCamera', { choice: null })}>{camera.off}</button>
      </Setting>
    {/if}
  </div>
  <div class="card">
    <h2>{camera.tray}</h2>
    {#if setup}<TrayCard {link} {text} {setup} onbox={(tray: Tray) => change({ tray })} />{:else}<p>
        {camera.notChosen}
      </p>{/if}
  </div>
</FormPage>

<style>
  p {
    padding-bottom: 0.8em;
    color: var(--muted);
  }
  input {
    width: 7em;
  }
  progress {
    accent-color: var(--accent);
  }
</style>
