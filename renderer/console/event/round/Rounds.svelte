<script lang="ts">
  import { itemAt } from '../../../../engine/list';
  import type { TournamentView } from '../../../../engine/tournament/view';
  import type { Text } from '../../../../text';
  import type { Link } from '../../../link/link.svelte';
  import { watchWall } from '../../../link/wall.svelte';
  import Options from '../../../ui/Options.svelte';
  import type { Orders } from '../orders.svelte';
  import Draw from './Draw.svelte';
  import Progress from './Progress.svelte';
  import SlipForm from './SlipForm.svelte';

  interface Props {
    link: Link;
    view: TournamentView;
    orders: Orders;
    text: Text;
    onscore: (table: number) => void;
  }

  const { link, view, orders, text, onscore }: Props = $props();

  const wall = watchWall(() => link);

  let picked = $state<number | null>(null);
  let slip = $state<number | null>(null);

  const round = $derived(view.rounds.find(({ number }) => number === picked) ?? itemAt(view.rounds, -1));
  const heat = $derived(round.heats.find(({ table }) => table === slip));
  const live = $derived(round.number === view.rounds.length && view.stage !== 'finished');

  function pick(number: number): void {
    [picked, slip] = [number, null];
  }
</script>

{#if view.rounds.length > 1}
  <Options
    label={text.organiser.rounds}
    options={view.rounds.map(({ number, final }) => [number, text.event.round(number, final)])}
    value={round.number}
    onpick={pick}
  />
{/if}
<div class="round">
  {#if !round.started}
    <Draw {view} {round} {orders} {text} />
  {:else if heat}
    <SlipForm {round} {heat} {orders} {text} ondone={() => (slip = null)} />
  {:else}
    <Progress {link} {round} wall={live ? wall : null} {text} {onscore} onslip={(table: number) => (slip = table)} />
  {/if}
</div>

<style>
  .round {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.4rem 0 0.8rem;
  }
  .round :global(.about) {
    color: var(--muted);
  }
  .round :global(.cards) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--card), 100%), 1fr));
    gap: 0.5rem;
  }
  .round :global(.cards > section) {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    padding: 0.5rem;
    border: 2px solid var(--edge, var(--line));
    border-radius: 0.5rem;
    overflow-wrap: anywhere;
  }
</style>
