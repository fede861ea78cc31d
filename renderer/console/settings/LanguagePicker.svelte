<script lang="ts">
  import type { Preferences } from '../../../protocol/venue';
  import type { Scene } from '../../link/scene';
  import { LANGUAGE_LOADERS } from '../../link/wording.svelte';
  import Options from '../../ui/Options.svelte';
  import type { Changes } from './changes';

  const { scene, changes }: { scene: Scene; changes: Changes } = $props();

  const { settings } = $derived(scene.text);

  // Each language is shown in its own name, so that its speakers can find it.
  const languages = Object.keys(LANGUAGE_LOADERS).map(
    (name) => [name, new Intl.DisplayNames(name, { type: 'language' }).of(name) ?? name] as const,
  );
</script>

<Options
  label={settings.language}
  options={[['system', settings.system], ...languages]}
  value={scene.venue.preferences.language}
  onpick={(language: Preferences['language']) => changes.prefer({ language })}
/>
