<script lang="ts">
  import { untrack } from 'svelte';
  import type { OrderOf } from '../../../engine/tournament/order';
  import type { Effect } from '../../../engine/tournament/result';
  import { MEASURES, type Id, type Tally } from '../../../engine/tournament/tournament';
  import type { HeatView, RoundView } from '../../../engine/tournament/view';
  import type { Text } from '../../../text';
  import { reveal } from '../../ui/reveal';
  import type { Orders } from '../orders';

  const {
    round,
    heat,
    orders,
    text,
    ondone,
  }: { round: RoundView; heat: HeatView; orders: Orders; text: Text; ondone: () => void } = $props();

  const lines = $state(
    untrack(() => heat.seats.map(({ id, name, lost, legs, received }) => ({ id, name, lost, legs, received }))),
  );
  let pending = $state.raw<{ order: OrderOf<'result'>; effect: Effect } | null>(null);
  let warned = false;

  const { organiser, event } = $derived(text);
  const most = $derived({ lost: round.games, legs: 2 * round.games, received: 99_999 });
  const account = $derived.by(() => {
    const names = (ids: readonly Id[]): string =>
      text.list(lines.filter(({ id }) => ids.includes(id)).map(({ name }) => name));
    const effect = pending?.effect;
    return (['undeserving', 'deserving', 'tied'] as const).flatMap((kind) =>
      effect?.[kind].length ? [organiser.effect[kind](names(effect[kind]))] : [],
    );
  });

  async function save(order: OrderOf<'result'>): Promise<void> {
    if (await orders.give(order, organiser.resultSaved(heat.table))) ondone();
  }

  async function propose(tallies: readonly Tally[] | null): Promise<void> {
    const order = { type: 'result', round: round.number, table: heat.table, tallies } as const;
    const effect = await orders.call('effect', { order });
    if (effect?.laterRounds === 0) await save(order);
    else pending = effect && { order, effect };
  }

  function onsubmit(submit: SubmitEvent): void {
    submit.preventDefault();
    const losses = lines.reduce((sum, { lost }) => sum + lost, 0);
    // It can be right: time may have been called, and a game missed counts as lost.
    const doubtful = losses !== round.games && !warned;
    warned ||= doubtful;
    if (doubtful) orders.complain(organiser.lossesDiffer(losses, round.games));
    else void propose(lines.map(({ id, lost, legs, received }) => ({ id, lost, legs, received })));
  }
</script>

<form
  {onsubmit}
  oninput={() => ([pending, warned] = [null, false])}
  aria-label={organiser.enterResult}
  {@attach reveal}
>
  <h3>{event.round(round.number, round.final)} · {event.table(heat.table)}</h3>
  <p class="about">{organiser.resultAbout}</p>
  <table>
    <thead>
      <tr>
        {#each ['name', ...MEASURES] as const as column (column)}<th scope="col">{event.columns[column]}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each lines as line (line.id)}
        <tr>
          <th scope="row"><bdi>{line.name}</bdi></th>
          {#each MEASURES as measure (measure)}
            <td>
              <input
                class="field"
                type="number"
                required
                min="0"
                max={most[measure]}
                aria-label="{line.name}: {event.columns[measure]}"
                bind:value={line[measure]}
                onfocus={({ currentTarget }) => currentTarget.select()}
              />
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if pending}
    {const { order, effect } = $derived(pending)}
    <div class="effect" role="status">
      {#each account as line (line)}<p><b>{line}</b></p>{/each}
      <p>
        {account.length > 0 ? organiser.effect.choice(effect.laterRounds, effect.laterStarted) : organiser.effect.none}
      </p>
    </div>
    <div class="row">
      <button class="button main" type="button" onclick={() => save(order)}>{organiser.effect.keep}</button>
      {#if account.length > 0}
        <button class="button" type="button" onclick={() => save({ ...order, discardLater: true })}>
          {organiser.effect.discard}
        </button>
      {/if}
      <button class="button" type="button" onclick={ondone}>{organiser.cancel}</button>
    </div>
  {:else}
    <div class="row">
      <button class="button main">{organiser.saveResult}</button>
      {#if heat.source === 'slip'}
        <button class="button" type="button" onclick={() => propose(null)}>{organiser.dropSlip}</button>
      {/if}
      <button class="button" type="button" onclick={ondone}>{organiser.cancel}</button>
    </div>
  {/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    max-width: 38rem;
  }
  th {
    overflow-wrap: anywhere;
    text-align: start;
  }
  thead th {
    color: var(--muted);
    font-weight: 500;
  }
  td {
    width: 21%;
  }
  input {
    width: 100%;
  }
  .effect {
    padding: 0.6rem;
    border: 2px solid var(--accent);
    border-radius: 0.5rem;
  }
</style>
