<script lang="ts">
  import { SHOWS } from '../../../protocol/shows';
  import type { Preferences } from '../../../protocol/venue';
  import type { FormCalls } from '../../link/form-calls.svelte';
  import type { Scene } from '../../link/scene';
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
