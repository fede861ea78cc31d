<script lang="ts">
  import type { Cue } from '../../electron/host/messages';
  import type { Scene } from '../keys/prompt';
  import type { Screen } from '../screen.svelte';
  import Outcome from '../ui/Outcome.svelte';
  import Setting from '../ui/Setting.svelte';
  import BoardSettings from './BoardSettings.svelte';
  import { Changes } from './changes.svelte';
  import CueSetting from './CueSetting.svelte';
  import VenueSettings from './VenueSettings.svelte';

  const { screen, scene }: { screen: Screen; scene: Scene } = $props();

  const changes = $derived(new Changes(screen.link));
  const { settings } = $derived(scene.text);
  const { volume, muted } = $derived(scene.venue.preferences);
  const cues = $derived(Object.keys(settings.cues) as Cue[]);
</script>

<form
  onsubmit={(event) => {
    event.preventDefault();
  }}
>
  <div class="rows">
    <h1 class="unseen">{settings.title}</h1>
    <VenueSettings {scene} {changes} logo={screen.logo} />
    <BoardSettings {scene} {changes} />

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
    <p>{settings.ownCue}</p>
    {#each cues as cue (cue)}<CueSetting {cue} {scene} {changes} sound={screen.sound} />{/each}
  </div>
  <Outcome remark={changes.remark} />
</form>

<style>
  form {
    display: flex;
    flex-direction: column;
    width: min(48rem, 100%);
    min-height: 0;
    margin: 0 auto;
    border-radius: 0.6rem;
    background: var(--panel);
  }
  form > :global([role='alert']) {
    position: sticky;
    bottom: 0;
  }
  .rows {
    position: relative;
    padding: 0 1rem;
    overflow-y: auto;
  }
  .rows :global(h2) {
    padding: 1rem 0 0.4rem;
    color: var(--accent);
  }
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
