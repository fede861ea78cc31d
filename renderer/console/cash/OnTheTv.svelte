<script lang="ts">
  import { Fetched } from '../../link/fetched.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import OnOff from '../../ui/OnOff.svelte';
  import Setting from '../../ui/Setting.svelte';
  import type { CashCalls } from './cash-calls';

  const { link, scene, calls }: { link: Link; scene: Scene; calls: CashCalls } = $props();

  const tonight = new Fetched(() => link, 'tonight');

  const { text } = $derived(scene);
  const { cash } = $derived(text);
  const { finesOnTv, appeal } = $derived(scene.venue.preferences);

  /** Raising the target keeps what has been counted. */
  async function aimAt(typed: string): Promise<void> {
    const [target, from] = [calls.amountIn(typed), appeal?.from ?? tonight.value?.night];
    if (target !== null && from) await calls.call('setPreferences', { appeal: target > 0 ? { target, from } : null });
  }
</script>

<section>
  <h2>{cash.tv}</h2>
  <OnOff
    label={cash.fines}
    about={cash.finesAbout}
    {text}
    value={finesOnTv}
    onpick={(on: boolean) => calls.call('setPreferences', { finesOnTv: on })}
  />
  <Setting label={cash.target} about={cash.targetAbout}>
    <input
      class="field"
      size="10"
      inputmode="decimal"
      aria-label={cash.target}
      value={appeal ? calls.money(appeal.target) : ''}
      onchange={({ currentTarget }) => aimAt(currentTarget.value)}
    />
  </Setting>
</section>

<style>
  section {
    max-width: 44rem;
  }
</style>
