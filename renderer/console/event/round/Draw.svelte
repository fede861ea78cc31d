<script lang="ts">
  import type { Id } from '../../../../engine/tournament/tournament';
  import type { RoundView, TournamentView } from '../../../../engine/tournament/view';
  import type { Text } from '../../../../text';
  import type { Orders } from '../orders.svelte';

  interface Props {
    view: TournamentView;
    round: RoundView;
    orders: Orders;
    text: Text;
  }

  const { view, round, orders, text }: Props = $props();

  let picked = $state<Id | null>(null);

  const { organiser, event } = $derived(text);

  function pick(id: Id): void {
    if (picked !== null && picked !== id) void orders.give({ type: 'swap', id: picked, with: id });
    picked = picked === null ? id : null;
  }

  function moveTo(table: number): void {
    if (picked !== null) void orders.give({ type: 'move', id: picked, table });
    picked = null;
  }
</script>

<p class="about">
  {organiser.seed(round.seed)} · {view.clashes && organiser.clashes(view.clashes)}
  {organiser.moveAbout}
</p>
<div class="cards">
  {#each round.heats as { table, seats } (table)}
    <section aria-label={event.table(table)}>
      <div class="top">
        <h3>{event.table(table)}</h3>
        {#if picked !== null && seats.every(({ id }) => id !== picked)}
          <button class="button main" onclick={() => moveTo(table)}>{organiser.moveHere}</button>
        {/if}
      </div>
      {#each seats as { id, name, team } (id)}
        <button class="button seat" aria-pressed={id === picked} onclick={() => pick(id)}>
          <bdi>{name}</bdi>{#if team}<small><bdi>{team}</bdi></small>{/if}
        </button>
      {/each}
    </section>
  {/each}
</div>

<style>
  .cards {
    --card: 14em;
  }
  .top,
  .seat {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 48px;
  }
  .seat {
    flex-wrap: wrap;
    align-content: center;
    row-gap: 0;
    line-height: 1;
  }
  small {
    font-weight: 500;
    text-align: end;
  }
</style>
