<script lang="ts">
  import type { Show } from '../../protocol/shows';
  import type { Text } from '../../text';
  import { Fetched } from '../link/fetched.svelte';
  import type { Link } from '../link/link.svelte';
  import Podium from './Podium.svelte';
  import Seating from './Seating.svelte';
  import Standings from './Standings.svelte';

  const { link, show, text, unit }: { link: Link; show: Exclude<Show, 'board' | 'wall'>; text: Text; unit: number } =
    $props();

  const tournament = new Fetched(() => link, 'tournament');

  const view = $derived(tournament.value?.view);
</script>

{#if show === 'seating' && view?.entrants.length}
  <Seating {view} {text} {unit} />
{:else if show === 'standings' && view?.rounds[0]?.started}
  <Standings {view} text={text.under({ rules: view.plan.rules })} {unit} />
{:else if show === 'podium' && view?.podium}
  <Podium podium={view.podium} {text} {unit} />
{:else if tournament.value}
  <p class="nothing">{text.event.nothing[show]}</p>
{/if}
