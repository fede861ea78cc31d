<script lang="ts">
  import type { Preferences } from '../../../protocol/venue';
  import { hush, onVoices, say, voiceFor } from '../../board/caller/voice';
  import type { Scene } from '../../link/scene';
  import Options from '../../ui/Options.svelte';
  import Setting from '../../ui/Setting.svelte';
  import type { Changes } from './changes';

  const { scene, changes }: { scene: Scene; changes: Changes } = $props();

  let hasVoice = $state(true);

  const { caller, locale } = $derived(scene.text);
  const { language } = $derived(locale);
  const { caller: setting, volume } = $derived(scene.venue.preferences);

  $effect(() => (setting === 'off' ? undefined : onVoices(() => (hasVoice = voiceFor(language) !== undefined))));

  function test(): void {
    hush();
    say(caller.sample, language, volume);
  }
</script>

<Setting label={caller.title} about={caller.about}>
  <Options
    label={caller.title}
    options={(['off', 'short', 'full'] as const).map((each) => [each, caller.settings[each]])}
    value={setting}
    onpick={(picked: Preferences['caller']) => changes.prefer({ caller: picked })}
  />
  {#if setting !== 'off' && hasVoice}<button class="button" onclick={test}>{caller.test}</button>{/if}
</Setting>
{#if setting !== 'off' && !hasVoice}<p class="alarm" role="alert">{caller.noVoice}</p>{/if}
