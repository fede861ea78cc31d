<script lang="ts">
  import type { Id } from '../../../../engine/tournament/tournament';
  import type { TournamentView } from '../../../../engine/tournament/view';
  import { FACES, type Face } from '../../../../engine/types';
  import type { Text } from '../../../../text';
  import Die from '../../../art/Die.svelte';
  import type { Orders } from '../orders.svelte';

  const { tie, orders, text }: { tie: TournamentView['ties'][number]; orders: Orders; text: Text } = $props();

  let thrown = $state.raw<Partial<Record<Id, Face>>>({});

  const { organiser } = $derived(text);
  const title = $derived(organiser.ties[tie.over](tie.table ?? 0));

  async function save(): Promise<void> {
    const dice = tie.among.flatMap(({ id }) => (thrown[id] ? [{ id, die: thrown[id] }] : []));
    const missing = tie.among.find(({ id }) => !thrown[id]);
    const level = dice.some(({ die }, at) => dice.findIndex((other) => other.die === die) < at);
    if (missing) orders.complain(organiser.dieNeeded(missing.name));
    else if (await orders.give({ type: 'roll-off', dice }, level ? organiser.tiedAgain : undefined)) thrown = {};
  }
</script>

<section aria-label={title}>
  <h3>{title} <small>{tie.over === 'booby' ? organiser.boobyAbout : organiser.tieAbout}</small></h3>
  {#each tie.among as { id, name } (id)}
    <div class="row" role="group" aria-label={name}>
      <b><bdi>{name}</bdi></b>
      {#each FACES as die (die)}
        <button
          class="button die"
          aria-label={text.keys.die(die)}
          aria-pressed={thrown[id] === die}
          onclick={() => (thrown = { ...thrown, [id]: die })}
        >
          <Die face={die} />
        </button>
      {/each}
    </div>
  {/each}
  <button class="button main" onclick={save}>{organiser.saveRollOff}</button>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr));
    gap: 0.4rem 1.5rem;
    margin-bottom: 0.6rem;
    padding: 0.6rem;
    border: 2px solid var(--accent);
    border-radius: 0.5rem;
  }
  h3 {
    grid-column: 1 / -1;
  }
  .row {
    align-items: center;
    justify-content: flex-end;
    gap: 0.25rem;
  }
  b {
    flex: 1 1 6rem;
    padding-inline-end: 0.4rem;
    overflow-wrap: anywhere;
    /* Keeps each name next to its own dice, not the previous column's. */
    text-align: end;
  }
  @media (max-width: 500px) {
    b {
      flex-basis: 100%;
      text-align: start;
    }
    .row {
      gap: 0.1rem;
    }
  }
  small {
    color: var(--muted);
    font-weight: 500;
  }
  .die {
    justify-content: center;
    padding: 0;
    border-radius: 0.45rem;
    font-size: 1.8rem;
  }
  .die[aria-pressed='true'] {
    background: var(--accent);
    box-shadow: 0 0 0 3px var(--accent);
  }
  .main {
    grid-column: -2 / -1;
    justify-self: end;
  }
</style>
