<script lang="ts">
  import type { Cue } from '../../../protocol/venue';
  import type { Scene } from '../../link/scene';
  import type { Screen } from '../../screen.svelte';
  import FormPage from '../../ui/FormPage.svelte';
  import Setting from '../../ui/Setting.svelte';
  import BoardSettings from './BoardSettings.svelte';
  import CallerSetting from './CallerSetting.svelte';
  import { Changes } from './changes';
  import CueSetting from './CueSetting.svelte';
  import CurrencySetting from './CurrencySetting.svelte';
  import VenueSettings from './VenueSettings.svelte';

  const { screen, scene }: { screen: Screen; scene: Scene } = $props();

  const changes = $derived(new Changes(screen.link));
  const { settings } = $derived(scene.text);
  const { volume, muted } = $derived(scene.venue.preferences);
  const cues = $derived(Object.keys(settings.cues) as Cue[]);
</script>

<FormPage title={settings.general} remark={changes.remark} columns>
  <div class="stack">
    <VenueSettings {scene} {changes} logo={screen.logo} />
    <BoardSettings {scene} {changes} />
    <CurrencySetting {scene} {changes} />
  </div>
  <div class="card">
    <h2>{settings.sound}</h2>
    <Setting label={settings.volume} about={settings.volumeAbout}>
      <input
        type="range"
        aria-label={settings.volume}
        value={volume}
        onchange={({ currentTarget }) => changes.prefer({ volume: currentTarget.valueAsNumber })}
      />
      <label class="tick">
        <input type="checkbox" checked={muted} onchange={() => changes.prefer({ muted: !muted })} />{settings.mute}
      </label>
    </Setting>
    <CallerSetting {scene} {changes} />
    <p>{settings.ownCue}</p>
    {#each cues as cue (cue)}<CueSetting {cue} {scene} {changes} sound={screen.sound} />{/each}
  </div>
</FormPage>

<style>
  p {
    padding: 0.5rem 0;
    color: var(--muted);
  }
  [type='range'] {
    width: 11rem;
    height: 48px;
    accent-color: var(--accent);
  }
</style>
