<script lang="ts">
  import { untrack } from 'svelte';
  import { itemAt } from '../../../../engine/list';
  import { MEASURES, type Id, type Tally } from '../../../../engine/tournament/tournament';
  import type { HeatView, RoundView } from '../../../../engine/tournament/view';
  import type { AskedOrder, OrderPreview } from '../../../../protocol/tournament';
  import type { Text } from '../../../../text';
  import { reveal } from '../../../ui/reveal';
  import type { Orders } from '../orders.svelte';

  type Slip = Extract<AskedOrder, { type: 'result' }>;

  const {
    round,
    heat,
    orders,
    text,
    ondone,
  }: { round: RoundView; heat: HeatView; orders: Orders; text: Text; ondone: () => void } = $props();

  const COLUMNS = [...MEASURES, 'missed'] as const;

  const lines = $state(untrack(() => heat.lines.map((line, at) => ({ ...line, name: itemAt(heat.seats, at).name }))));
  let pending = $state.raw<(OrderPreview & { order: Slip }) | null>(null);

  const { organiser, event } = $derived(text);
  const most = $derived({ lost: round.games, legs: 2 * round.games, received: 99_999, missed: round.games });
  const account = $derived.by(() => {
    const names = (ids: readonly Id[]): string =>
      text.list(lines.filter(({ id }) => ids.includes(id)).map(({ name }) => name));
    const effect = pending?.later;
    return (['undeserving', 'deserving', 'tied'] as const).flatMap((kind) =>
      effect?.[kind].length ? [organiser.effect[kind](names(effect[kind]))] : [],
    );
  });

  const warnings = $derived(pending?.consequences.map((each) => text.consequences.ahead(each, text.list)) ?? []);

  async function save(order: Slip): Promise<void> {
    if (await orders.give(order, organiser.resultSaved(heat.table))) ondone();
  }

  async function propose(tallies: readonly Tally[] | null): Promise<void> {
    const order = { type: 'result', round: round.number, table: heat.table, tallies } as const;
    const effect = await orders.call('effect', { order });
    if (!effect) return;
    if (effect.later?.laterRounds || effect.consequences.length > 0) pending = { ...effect, order };
    else await save(order);
  }

  function onsubmit(submit: SubmitEvent): void {
    submit.preventDefault();
    void propose(lines.map(({ name: _, ...line }) => line));
  }
</script>

<form {onsubmit} oninput={() => (pending = null)} aria-label={organiser.enterResult} {@attach reveal}>
  <h3>{event.round(round.number, round.final)} · {event.table(heat.table)}</h3>
  <p class="about">{organiser.resultAbout}</p>
  <table>
    <thead>
      <tr>
        {#each ['name', ...COLUMNS] as const as column (column)}<th scope="col">{event.columns[column]}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each lines as line (line.id)}
        <tr>
          <th scope="row"><bdi>{line.name}</bdi></th>
          {#each COLUMNS as measure (measure)}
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
    {const { order, later } = $derived(pending)}
    <div class="effect" role="status">
      {#each [...account, ...warnings] as line (line)}<p><b>{line}</b></p>{/each}
      {#if later?.laterRounds}
        <p>
          {account.length > 0 ? organiser.effect.choice(later.laterRounds, later.laterStarted) : organiser.effect.none}
        </p>
      {/if}
    </div>
    <div class="row">
      <button class="button main" type="button" onclick={() => save(order)}>
        {later?.laterRounds ? organiser.effect.keep : organiser.goAhead}
      </button>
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
    max-width: 42rem;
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
    width: 18%;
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
