<script lang="ts">
  import { MEGABYTES } from '../../../protocol/limits';
  import type { Cue } from '../../../protocol/venue';
  import { decodeSound, type Sound } from '../../board/sound/sound';
  import type { Scene } from '../../link/scene';
  import FileButton from '../../ui/FileButton.svelte';
  import Setting from '../../ui/Setting.svelte';
  import type { Changes } from './changes';

  const { cue, scene, changes, sound }: { cue: Cue; scene: Scene; changes: Changes; sound: Sound } = $props();

  let brokenId = $state<string>();

  const { settings } = $derived(scene.text);
  const file = $derived(scene.venue.media[cue]);
  const about = $derived(file && (file.id === brokenId ? settings.cueBroken(file.name) : file.name));

  $effect(() => {
    const checked = file;
    void sound.own(checked).then((buffer) => (brokenId = buffer ? undefined : checked?.id));
  });

  async function pick(picked: File): Promise<void> {
    if (await decodeSound(picked)) await changes.fill(cue, picked);
    else changes.complain(settings.notSound(picked.name));
  }
</script>

<div role="group" aria-label={settings.cues[cue]}>
  <Setting label={settings.cues[cue]} {about}>
    {#if file}<button class="button" type="button" onclick={() => changes.empty(cue)}>{settings.reset}</button>{/if}
    <button class="button" type="button" onclick={() => sound.play(cue)}>{settings.play}</button>
    <FileButton
      label={settings.choose}
      accept="audio/*"
      megabytes={MEGABYTES.media}
      onpick={pick}
      onfail={changes.fail}
    />
  </Setting>
</div>
