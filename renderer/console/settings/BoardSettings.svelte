<script lang="ts">
  import type { Preferences } from '../../../protocol/venue';
  import { WORDINGS } from '../../keys/wording';
  import type { Scene } from '../../link/scene';
  import { LANGUAGE_LOADERS } from '../../link/wording.svelte';
  import OnOff from '../../ui/OnOff.svelte';
  import Options from '../../ui/Options.svelte';
  import Setting from '../../ui/Setting.svelte';
  import type { Changes } from './changes';

  const { scene, changes }: { scene: Scene; changes: Changes } = $props();

  const { settings } = $derived(scene.text);
  const { preferences } = $derived(scene.venue);

  // Each language is shown in its own name, so that its speakers can find it.
  const languages = Object.keys(LANGUAGE_LOADERS).map(
    (name) => [name, new Intl.DisplayNames(name, { type: 'language' }).of(name) ?? name] as const,
  );
</script>

<h2>{settings.board}</h2>
<Setting label={settings.language}>
  <Options
    label={settings.language}
    options={[['system', settings.system], ...languages]}
    value={preferences.language}
    onpick={(language: Preferences['language']) => changes.prefer({ language })}
  />
</Setting>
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
