<script lang="ts">
  import { CURRENCIES, formatCents, type Currency } from '../../../engine/club/money';
  import type { Scene } from '../../link/scene';
  import Setting from '../../ui/Setting.svelte';
  import type { Changes } from './changes';

  const { scene, changes }: { scene: Scene; changes: Changes } = $props();

  const SAMPLE = 101_240;
  const ALL = Object.keys(CURRENCIES) as Currency[];

  const { cash } = $derived(scene.text);
</script>

<div class="card">
  <h2>{cash.title}</h2>
  <Setting label={cash.currency} about={cash.currencyAbout}>
    <select
      class="field"
      aria-label={cash.currency}
      value={scene.venue.preferences.currency ?? ''}
      onchange={({ currentTarget }) =>
        changes.prefer({ currency: ALL.find((each) => each === currentTarget.value) ?? null })}
    >
      <option value="">{cash.off}</option>
      {#each ALL as each (each)}<option value={each}>{formatCents(SAMPLE, each)}</option>{/each}
    </select>
  </Setting>
</div>
