<script lang="ts">
  import type { Entrant } from '../../../../engine/tournament/tournament';
  import type { Text } from '../../../../text';
  import { Fetched } from '../../../link/fetched.svelte';
  import type { Link } from '../../../link/link.svelte';
  import RegularButtons from '../../regulars/RegularButtons.svelte';
  import { searchOf } from '../../../ui/search';

  interface Props {
    link: Link;
    text: Text;
    entrants: readonly Entrant[];
    /** The name field's text, used to filter the regulars. */
    typed: string;
    onenter: (people: readonly { name: string }[]) => unknown;
  }

  const { link, text, entrants, typed, onenter }: Props = $props();

  const roster = new Fetched(() => link, 'roster');

  const entered = $derived(entrants.map(({ id }) => id));
  const others = $derived((roster.value?.people ?? []).filter(({ id, retired }) => !retired && !entered.includes(id)));
  const search = $derived(searchOf(others));
  const found = $derived(search(typed).map(({ name }) => name));
</script>

{#if found.length > 0}
  <div class="row">
    <RegularButtons regulars={found} seated={[]} {text} onpick={(name: string) => onenter([{ name }])} />
    {#if found.length > 1}
      <button class="button" onclick={() => onenter(found.map((name) => ({ name })))}>
        {text.organiser.enterAll(found.length)}
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    padding-bottom: 0.6rem;
  }
</style>
