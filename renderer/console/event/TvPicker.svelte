<script lang="ts">
  import type { Preferences } from '../../../protocol/messages';
  import type { Scene } from '../../keys/prompt';
  import type { Errands } from '../../link/form-calls.svelte';
  import { SHOWS } from '../../link/show';
  import Options from '../../ui/Options.svelte';
  import Setting from '../../ui/Setting.svelte';

  const { errands, scene }: { errands: Errands; scene: Scene } = $props();

  const { organiser, event } = $derived(scene.text);
</script>

<Setting label={organiser.tv}>
  <Options
    label={organiser.tv}
    options={(['auto', ...SHOWS] as const).map((show) => [show, event.shows[show]])}
    value={scene.venue.preferences.show}
    onpick={(show: Preferences['show']) => errands.call('setPreferences', { show })}
  />
</Setting>
