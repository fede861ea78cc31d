<script lang="ts">
  import { untrack } from 'svelte';
  import { itemAt } from '../../../../engine/list';
  import { nameFault, tidyName } from '../../../../engine/names';
  import { FORMATS, MAX_GAMES, MAX_ROUNDS, MIN_TABLE_SIZE, type Plan } from '../../../../engine/tournament/tournament';
  import type { TournamentView } from '../../../../engine/tournament/view';
  import { mostPlayers, newGame, ruleSets, setPlayedIn } from '../../../keys/rule-sets';
  import type { Scene } from '../../../link/scene';
  import NumberPicker from '../../../ui/NumberPicker.svelte';
  import Options from '../../../ui/Options.svelte';
  import Setting from '../../../ui/Setting.svelte';
  import { usualSet } from '../../../keys/usual-rules';
  import type { Orders } from '../orders.svelte';

  /** `view` is the open tournament, or else the previous one, whose plan prefills the form. */
  const {
    scene,
    orders,
    view,
    ondone,
  }: { scene: Scene; orders: Orders; view: TournamentView | null; ondone: () => void } = $props();

  const USUAL = { format: 'knock-out', tableSize: 8, games: 1, through: null, rounds: 3, rules: 'namibia' } as const;

  const { text } = $derived(scene);
  const { organiser } = $derived(text);
  const sets = $derived(ruleSets(scene));

  let plan = $state.raw<Plan>(untrack(() => view?.plan ?? { ...USUAL, title: organiser.usualName }));
  let title = $state(untrack(() => plan.title));
  let picked = $state(untrack(() => (view ? undefined : usualSet(scene)) ?? setPlayedIn(sets, plan)));

  const open = $derived(view !== null && view.stage !== 'closed');
  const begun = $derived(open && view?.rounds.length);
  const set = $derived(sets[picked] ?? itemAt(sets, 0));
  const most = $derived(mostPlayers(begun ? { rules: plan.rules, house: plan.house ?? {} } : set));
  const tableSize = $derived(Math.min(plan.tableSize, most));
  const through = $derived(plan.through && Math.min(plan.through, tableSize - 1));

  function change(part: Partial<Plan>): void {
    plan = { ...plan, ...part };
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = tidyName(title) || organiser.usualName;
    const fault = nameFault(name);
    const { rules, house, customs } = begun ? plan : newGame(set, []);
    const whole = { ...plan, title: name, tableSize, through, rules, house, customs };
    if (fault) orders.complain(text.console.badName(name, fault));
    else if (await orders.give({ type: 'plan', plan: whole })) ondone();
  }
</script>

{#snippet count(field: 'games' | 'rounds', to: number)}
  <Setting label={organiser[field]}>
    <NumberPicker
      label={organiser[field]}
      from={1}
      {to}
      value={plan[field]}
      onpick={(value: number) => change({ [field]: value })}
    />
  </Setting>
{/snippet}

<form class="pairs" {onsubmit}>
  <Setting label={organiser.name} about={organiser.planAbout}>
    <input class="field" dir="auto" aria-label={organiser.name} bind:value={title} />
  </Setting>
  {#if !begun}
    <Setting label={organiser.format} about={organiser.formatsAbout[plan.format]}>
      <Options
        label={organiser.format}
        options={FORMATS.map((format) => [format, organiser.formats[format]])}
        value={plan.format}
        onpick={(format: Plan['format']) => change({ format })}
      />
    </Setting>
    <Setting label={text.console.rules}>
      <Options
        label={text.console.rules}
        options={sets.map(({ name }, at) => [at, name])}
        value={picked}
        onpick={(at: number) => (picked = at)}
      />
    </Setting>
  {/if}
  <Setting label={organiser.tableSize}>
    <NumberPicker
      label={organiser.tableSize}
      from={MIN_TABLE_SIZE}
      to={most}
      value={tableSize}
      onpick={(size: number) => change({ tableSize: size })}
    />
  </Setting>
  {@render count('games', MAX_GAMES)}
  {#if plan.format === 'rounds'}
    {@render count('rounds', MAX_ROUNDS)}
  {:else}
    <Setting label={organiser.through} about={organiser.throughAbout}>
      <NumberPicker
        label={organiser.through}
        from={1}
        to={tableSize - 1}
        value={through}
        none={organiser.toFit}
        onpick={(each: number) => change({ through: each })}
        onnone={() => change({ through: null })}
      />
    </Setting>
  {/if}
  <div class="row"><button class="button main">{open ? organiser.savePlan : organiser.create}</button></div>
</form>

<style>
  .row {
    grid-column: 1 / -1;
    justify-content: flex-end;
    padding-bottom: 0.8rem;
  }
</style>
