<script lang="ts">
  import type { Preferences } from '../../electron/host/messages';
  import type { Remark } from '../keys/remarks.svelte';
  import type { Scene } from '../keys/prompt';
  import { failed, type Link } from '../link/link.svelte';
  import Options from '../ui/Options.svelte';
  import Outcome from '../ui/Outcome.svelte';
  import Setting from '../ui/Setting.svelte';

  const { link, scene }: { link: Link; scene: Scene } = $props();

  let remark = $state.raw<Remark | null>(null);

  const { settings, house } = $derived(scene.text);
  const { preferences } = $derived(scene.venue);

  async function change(changed: Partial<Preferences>): Promise<void> {
    const venue = await link.call('setPreferences', changed);
    remark = failed(venue) ? { text: scene.text.failure(venue), refusal: true } : null;
  }
</script>

<form>
  <h1>{settings.title}</h1>
  <Setting label={settings.odds} about={settings.oddsAbout}>
    <Options
      label={settings.odds}
      options={[
        [true, house.on],
        [false, house.off],
      ]}
      value={preferences.odds}
      onpick={(odds: boolean) => change({ odds })}
    />
  </Setting>
  <Outcome {remark} />
</form>

<style>
  form {
    width: min(48rem, 100%);
    margin: 0 auto;
    overflow-y: auto;
  }
</style>
