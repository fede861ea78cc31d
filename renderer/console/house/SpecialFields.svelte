<script lang="ts">
  import { MAX_DECKELS, MAX_SPECIALS } from '../../../engine/limits';
  import type { Text } from '../../../text';
  import Setting from '../../ui/Setting.svelte';
  import { specialOf, type SpecialRow } from './form';

  let { rows = $bindable(), text }: { rows: SpecialRow[]; text: Text } = $props();

  const { house, switches } = $derived(text);
</script>

<Setting
  label={switches.specials.label}
  about={switches.specials.sentence(rows.flatMap((row) => specialOf(row) ?? []))}
>
  {#if rows.length < MAX_SPECIALS}
    <button class="button" type="button" onclick={() => rows.push({ dice: '', name: '', deckels: 7 })}>
      {house.addSpecial}
    </button>
  {/if}
</Setting>
{#each rows as row, at (row)}
  <div class="fields">
    <label>
      {house.specialDice}
      <input class="field" size="4" inputmode="numeric" placeholder="421" bind:value={row.dice} />
    </label>
    <label class="grows">
      {house.specialName}
      <input class="field" bind:value={row.name} />
    </label>
    <label>
      {house.specialWorth}
      <input class="field" type="number" required min="1" max={MAX_DECKELS} bind:value={row.deckels} />
    </label>
    <button class="button" type="button" onclick={() => rows.splice(at, 1)}>{house.remove}</button>
  </div>
{/each}
