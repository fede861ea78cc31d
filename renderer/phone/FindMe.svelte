<script lang="ts">
  import type { Entrant } from '../../engine/tournament/tournament';
  import type { TournamentView } from '../../engine/tournament/view';
  import type { Text } from '../../text';
  import type { Link } from '../link/link.svelte';
  import { withStorage } from '../link/pairing.svelte';
  import { searchOf } from '../ui/search';
  import Found from './Found.svelte';

  const { link, view, text }: { link: Link; view: TournamentView; text: Text } = $props();

  const STORED_AS = 'knobel-guest';
  const MOST = 5;

  let typed = $state(withStorage((storage) => storage.getItem(STORED_AS)) ?? '');

  const found = $derived<readonly Entrant[]>(typed.trim() ? searchOf(view.entrants)(typed) : []);

  $effect(() => void withStorage((storage) => storage.setItem(STORED_AS, typed)));
</script>

<label class="labelled">
  {text.guest.find}<input class="field" type="search" dir="auto" autocomplete="off" bind:value={typed} />
</label>
<div role="status">
  {#if found.length > 0}<Found {link} {view} {text} entrants={found.slice(0, MOST)} />{/if}
  {#if found.length > MOST}<p>{text.guest.more(found.length - MOST)}</p>{/if}
  {#if typed.trim() && found.length === 0}<p>{text.guest.nobody}</p>{/if}
</div>

<style>
  label,
  p {
    margin-top: 0.6rem;
  }
</style>
