<script lang="ts">
  import { MAX_FORFEITS } from '../../../engine/customs';
  import { isKnownReason } from '../../../engine/forfeits';
  import type { Text } from '../../../text';
  import Setting from '../../ui/Setting.svelte';
  import { freeReason, type ForfeitRow } from './form';

  let { rows = $bindable(), text }: { rows: ForfeitRow[]; text: Text } = $props();

  const { house } = $derived(text);

  function add(): void {
    rows.push({ reason: freeReason(rows), offence: '', price: '', drink: false, shown: true });
  }
</script>

<Setting label={house.forfeits} about={house.forfeitsAbout}>
  {#if rows.length < MAX_FORFEITS}<button class="button" type="button" onclick={add}>{house.addForfeit}</button>{/if}
</Setting>
{#each rows as row, at (row.reason)}
  {const builtIn = $derived(isKnownReason(row.reason))}
  <div class="fields">
    <label class="grows">
      {house.offence}
      <input class="field" placeholder={builtIn ? text.forfeit(row.reason) : ''} bind:value={row.offence} />
    </label>
    <label class="grows">
      {house.price}
      <input class="field" placeholder={text.prices[row.drink ? 'gin' : 'warning']} bind:value={row.price} />
    </label>
    <label class="tick"><input type="checkbox" bind:checked={row.drink} />{house.drink}</label>
    {#if builtIn}
      <label class="tick"><input type="checkbox" bind:checked={row.shown} />{house.shown}</label>
    {:else}
      <button class="button" type="button" onclick={() => rows.splice(at, 1)}>{house.remove}</button>
    {/if}
  </div>
{/each}
