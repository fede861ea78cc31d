<script lang="ts">
  import type { Regular } from '../../../protocol/roster';
  import Setting from '../../ui/Setting.svelte';
  import type { PersonEditing } from './editing';

  const { person, text, changes, search }: PersonEditing = $props();

  const MOST = 8;

  let typed = $state('');
  let picked = $state.raw<Regular | null>(null);

  const { regulars } = $derived(text);
  const others = $derived(typed.trim() ? search(typed).filter(({ id }) => id !== person.id) : null);
</script>

<Setting label={regulars.merging} about={regulars.mergeAbout}>
  <input
    class="field"
    type="search"
    aria-label={regulars.otherSpelling}
    placeholder={regulars.otherSpelling}
    bind:value={typed}
    oninput={() => (picked = null)}
  />
</Setting>
{#if others}
  <div class="row centred">
    {#each others.slice(0, MOST) as other (other.id)}
      <button class="button" aria-pressed={other.id === picked?.id} onclick={() => (picked = other)}>
        <bdi>{other.name}</bdi>
      </button>
    {:else}
      <p>{regulars.noMatch}</p>
    {/each}
    {#if others.length > MOST}<span>{text.tonight.more(others.length - MOST)}</span>{/if}
  </div>
{/if}
{#if picked}
  {const other = $derived(picked)}
  <div class="row centred">
    <p role="status">{regulars.whichStays(person.name, other.name)}</p>
    <button class="button main" onclick={() => changes.merge(other, person)}>{regulars.keep(person.name)}</button>
    <button class="button main" onclick={() => changes.merge(person, other)}>{regulars.keep(other.name)}</button>
    <button class="button" onclick={() => (picked = null)}>{regulars.cancel}</button>
  </div>
{/if}

<style>
  div {
    padding-bottom: 0.6rem;
    overflow-wrap: anywhere;
  }
  p {
    flex-basis: 100%;
  }
</style>
