<script lang="ts">
  import { untrack } from 'svelte';
  import { MIN_PLAYERS } from '../../engine/limits';
  import { itemAt } from '../../engine/list';
  import { nameFault } from '../../engine/names';
  import { lineUpRefusal } from '../../engine/start';
  import { menuPrompt } from '../keys/menu';
  import { newGamePrompt, samePlayers, startGame } from '../keys/new-game';
  import type { Pad } from '../keys/pad.svelte';
  import type { Action } from '../keys/prompt';
  import { banksFor, mostPlayers, newGame, ruleSets, setPlayedIn } from '../keys/rule-sets';
  import { tonightChoice } from '../keys/tonight';
  import { Fetched } from '../link/fetched.svelte';
  import type { Scene } from '../link/scene';
  import KeyCap from '../ui/KeyCap.svelte';
  import Outcome from '../ui/Outcome.svelte';
  import { readLineUp, toggled } from './line-up';
  import RegularButtons from './regulars/RegularButtons.svelte';

  const { pad, scene }: { pad: Pad; scene: Scene } = $props();

  const roster = new Fetched(() => pad.link, 'regulars');

  const sets = $derived(ruleSets(scene));
  const regulars = $derived((roster.value?.people ?? []).map(({ name }) => name));

  const last = untrack(() => scene.view);
  let picked = $state(untrack(() => (last.phase === 'idle' ? 0 : setPlayedIn(sets, last))));
  let typed = $state(samePlayers(last).join('\n'));
  let deckels = $state(last.phase === 'idle' ? undefined : last.switches.deckels);

  const set = $derived(sets[picked] ?? itemAt(sets, 0));
  const text = $derived(scene.text.under({ rules: set.rules }));
  const names = $derived(readLineUp(typed, regulars));
  const sizes = $derived(banksFor(set, names.length));

  function start(): Action {
    for (const name of names) {
      const fault = nameFault(name);
      if (fault) return { refuse: text.console.badName(name, fault) };
    }
    const refusal =
      names.length < MIN_PLAYERS ? ({ code: 'too-few-players' } as const) : lineUpRefusal(names, mostPlayers(set));
    return refusal ? { refuse: text.failure(refusal) } : startGame(scene, newGame(set, names, deckels));
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    pad.act(start());
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit(event);
  }

  $effect(() =>
    pad.coverWith(() => ({
      title: text.keys.newGame,
      choices: [
        { key: 'Enter', label: text.keys.newGame, action: names.length > 0 ? start() : { open: newGamePrompt } },
        { key: '0', label: text.keys.menu, action: { open: menuPrompt } },
        tonightChoice(scene, '/'),
      ],
    })),
  );
</script>

<form onsubmit={submit}>
  <h1>{text.keys.newGame}</h1>
  <fieldset class="rules">
    <legend>{text.console.rules}</legend>
    {#each sets as { name, rules, builtIn }, at (at)}
      <label class={['option', { picked: at === picked }]}>
        <input type="radio" name="rules" value={at} bind:group={picked} />
        <span>
          <b>{name}</b><small>
            {builtIn ? text.console.blurbs[rules] : text.house.basedOnRules(text.under({ rules }).words.title)}
          </small>
        </span>
      </label>
    {/each}
  </fieldset>

  <div class="players">
    <label for="names">{text.console.names}</label>
    <textarea
      id="names"
      class="field"
      rows="7"
      bind:value={typed}
      placeholder={text.console.namesHint}
      {onkeydown}
      data-takes-letters></textarea>
    {#if sizes.length > 1}
      <fieldset class="sizes">
        <legend class="unseen">{text.keys.askDeckels}</legend>
        {#each sizes as size (size)}
          {const checked = $derived(size === (sizes.find((each) => each === deckels) ?? sizes[0]))}
          <label class={['option', { picked: checked }]}>
            <input type="radio" name="deckels" {checked} onchange={() => (deckels = size)} />
            {text.words.count(size)}
          </label>
        {/each}
      </fieldset>
    {/if}
  </div>

  {#if roster.failure}
    <p class="regulars">{text.regulars.title}: {text.failure(roster.failure)}</p>
  {:else if regulars.length > 0}
    <div class="regulars">
      <RegularButtons
        {regulars}
        seated={names}
        {text}
        onpick={(name: string) => (typed = toggled(names, name).join('\n'))}
      />
    </div>
  {/if}

  <div class="outcome"><Outcome remark={pad.remark} /></div>
  <div class="actions">
    <button class="button main">{text.console.start}</button>
    <span><KeyCap key="Enter" /> {text.console.padHint}</span>
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 0.8rem 1.5rem;
    width: min(52rem, 100%);
    margin: auto;
    padding: 1rem;
    font-size: 1.15rem;
  }
  h1,
  .regulars,
  .outcome,
  .actions {
    grid-column: 1 / -1;
  }
  h1 {
    font-size: 2.2rem;
  }
  fieldset,
  .players {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
  }
  legend {
    padding: 0 0 0.5rem;
  }
  .sizes {
    flex-direction: row;
  }
  .option {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.7rem;
    padding: 0.6rem 0.8rem;
    border-radius: 0.5rem;
    background: var(--panel);
    cursor: pointer;
  }
  .picked {
    box-shadow: inset 0 0 0 3px var(--accent);
  }
  b {
    font-size: 1.4rem;
  }
  small {
    display: block;
    color: var(--muted);
  }
  textarea {
    flex: 1;
    font-size: 1.4rem;
    resize: none;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.8rem;
  }
  .actions .main {
    padding: 0.5em 1.4em;
    font-size: 1.4rem;
  }
  .actions span {
    color: var(--muted);
  }
</style>
