<script lang="ts">
  import type { Sponsor } from '../../protocol/on-air';
  import type { Show } from '../../protocol/shows';
  import type { Text } from '../../text';
  import { Fetched } from '../link/fetched.svelte';
  import type { Link } from '../link/link.svelte';
  import { setCompany } from '../ui/company';
  import Podium from './Podium.svelte';
  import Seating from './Seating.svelte';
  import Standings from './Standings.svelte';

  interface Props {
    link: Link;
    show: Exclude<Show, 'board' | 'wall'>;
    text: Text;
    unit: number;
    sponsors: readonly Sponsor[];
  }

  const { link, show, text, unit, sponsors }: Props = $props();

  const tournament = new Fetched(() => link, 'tournament');

  const view = $derived(tournament.value?.view);
  setCompany(() => (view ? [...view.entrants.map(({ name }) => name), ...view.teams.map(({ id }) => id)] : []));
</script>

{#if show === 'seating' && view?.entrants.length}
  <Seating {view} {text} {unit} />
{:else if show === 'standings' && view?.rounds[0]?.started}
  <Standings {link} {view} text={text.under({ rules: view.plan.rules })} {unit} />
{:else if show === 'podium' && view?.podium}
  <Podium podium={view.podium} {sponsors} {text} {unit} />
{:else if tournament.value}
  <p class="nothing">{text.event.nothing[show]}</p>
{/if}
