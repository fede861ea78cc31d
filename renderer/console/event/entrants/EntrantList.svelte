<script lang="ts">
  import type { Entrant } from '../../../../engine/tournament/tournament';
  import type { TournamentView } from '../../../../engine/tournament/view';
  import type { Text } from '../../../../text';
  import type { Orders } from '../orders.svelte';

  const {
    view,
    orders,
    text,
    onenter,
  }: { view: TournamentView; orders: Orders; text: Text; onenter: (people: readonly Entrant[]) => unknown } = $props();

  const { organiser, event } = $derived(text);
  const collator = $derived(new Intl.Collator(text.locale.language));
  const entrants = $derived([...view.entrants].sort((a, b) => collator.compare(a.name, b.name)));

  function aboutHim({ id, team, left }: Entrant): string {
    const heat = view.rounds.at(-1)?.heats.find(({ seats }) => seats.some((seat) => seat.id === id));
    return [team, left === null ? heat && event.table(heat.table) : event.withdrawn].filter(Boolean).join(' · ');
  }

  function toggle(entrant: Entrant): void {
    if (entrant.left === null) void orders.propose({ type: 'withdraw', id: entrant.id });
    else onenter([entrant]);
  }
</script>

<ul aria-label={organiser.entrants}>
  {#each entrants as entrant (entrant.id)}
    {const { name, left } = $derived(entrant)}
    <li>
      <p><b><bdi>{name}</bdi></b><small>{aboutHim(entrant)}</small></p>
      {#if view.may.enter}
        <button
          class="button"
          aria-label={left === null ? organiser.withdrawOne(name) : undefined}
          onclick={() => toggle(entrant)}
        >
          {left === null ? organiser.withdraw : organiser.comeBack}
        </button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18em, 100%), 1fr));
    column-gap: 1.2rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.2rem 0;
    border-top: 1px solid var(--rule);
  }
  p {
    flex: 1;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--muted);
  }
  button {
    font-size: 0.9em;
  }
</style>
