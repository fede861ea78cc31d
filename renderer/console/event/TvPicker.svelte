<script lang="ts">
  import type { Preferences } from '../../../protocol/messages';
  import type { Scene } from '../../keys/prompt';
  import type { FormCalls } from '../../link/form-calls.svelte';
  import { SHOWS } from '../../link/show';
  import Options from '../../ui/Options.svelte';
  import Setting from '../../ui/Setting.svelte';

  const { calls, scene }: { calls: FormCalls; scene: Scene } = $props();

  const { organiser, event } = $derived(scene.text);
</script>

<Setting label={organiser.tv}>
  <Options
    label={organiser.tv}
    options={(['auto', ...SHOWS] as const).map((show) => [show, event.shows[show]])}
    value={scene.venue.preferences.show}
    onpick={(show: Preferences['show']) => calls.call('setPreferences', { show })}
  />
</Setting>
