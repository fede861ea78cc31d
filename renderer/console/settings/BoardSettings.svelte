<script lang="ts">
  import type { Preferences } from '../../../protocol/venue';
  import { WORDINGS } from '../../keys/wording';
  import type { Scene } from '../../link/scene';
  import OnOff from '../../ui/OnOff.svelte';
  import Options from '../../ui/Options.svelte';
  import Setting from '../../ui/Setting.svelte';
  import type { Changes } from './changes';
  import LanguagePicker from './LanguagePicker.svelte';

  const { scene, changes }: { scene: Scene; changes: Changes } = $props();

  const { settings } = $derived(scene.text);
  const { preferences } = $derived(scene.venue);
</script>

<div class="card">
  <h2>{settings.board}</h2>
  <Setting label={settings.language}><LanguagePicker {scene} {changes} /></Setting>
  <Setting label={settings.wording} about={settings.wordingAbout}>
    <Options
      label={settings.wording}
      options={WORDINGS.map((wording) => [wording, settings.wordings[wording]])}
      value={preferences.wording}
      onpick={(wording: Preferences['wording']) => changes.prefer({ wording })}
    />
  </Setting>
  <OnOff
    label={settings.odds}
    about={settings.oddsAbout}
    text={scene.text}
    value={preferences.odds}
    onpick={(odds: boolean) => changes.prefer({ odds })}
  />
  <OnOff
    label={scene.text.practice.hints}
    about={scene.text.practice.hintsAbout}
    text={scene.text}
    value={preferences.hints}
    onpick={(hints: boolean) => changes.prefer({ hints })}
  />
</div>
