<script lang="ts">
  import { untrack } from 'svelte';
  import { MIN_PLAYERS } from '../../../engine/limits';
  import { itemAt } from '../../../engine/list';
  import { nameFault } from '../../../engine/names';
  import { lineUpRefusal } from '../../../engine/start';
  import { menuPrompt } from '../../keys/menu';
  import { levelAt, newGamePrompt, samePlayers, startGame } from '../../keys/new-game';
  import type { Pad } from '../../keys/pad.svelte';
  import type { Action } from '../../keys/prompt';
  import { banksFor, mostPlayers, newGame, ruleSets, setPlayedIn } from '../../keys/rule-sets';
  import { codeChoice } from '../../keys/phone';
  import { tonightChoice } from '../../keys/tonight';
  import { Fetched } from '../../link/fetched.svelte';
  import type { Scene } from '../../link/scene';
  import KeyCap from '../../ui/KeyCap.svelte';
  import Outcome from '../../ui/Outcome.svelte';
  import RegularButtons from '../regulars/RegularButtons.svelte';
  import { usualSet } from '../../keys/usual-rules';
  import { readLineUp, toggled } from './line-up';
  import PracticeFields from './PracticeFields.svelte';

  const { pad, scene }: { pad: Pad; scene: Scene } = $props();

  const roster = new Fetched(() => pad.link, 'regulars');

  const sets = $derived(ruleSets(scene));
  const regulars = $derived((roster.value?.people ?? []).map(({ name }) => name));

  const last = untrack(() => scene.view);
  const usual = $derived(usualSet(scene));
  let picked = $derived(usual ?? untrack(() => (last.phase === 'idle' ? 0 : setPlayedIn(sets, last))));
  let typed = $state(samePlayers(last).join('\n'));
  let deckels = $state(last.phase === 'idle' ? undefined : last.switches.deckels);

  let level = $state(levelAt(last));
  let practice = $state(false);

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
    const command = { ...newGame(set, names, deckels, level), ...(practice && { practice }) };
    return refusal ? { refuse: text.failure(refusal) } : startGame(scene, command);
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
        ...codeChoice(scene, '9'),
      ],
    })),
  );
</script>

<form onsubmit={submit}>
  <h1 class="unseen">{text.keys.newGame}</h1>
  <div class="card rules" role="radiogroup" aria-label={text.console.rules}>
    <h2>{text.console.rules}</h2>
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
  </div>

  <div class="card players">
    <h2><label for="names">{text.console.names}</label></h2>
    <textarea
      id="names"
      class="field"
      rows="5"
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
    <PracticeFields
      {names}
      {text}
      bind:level
      bind:practice
      onadd={(name: string) => (typed = [...names, name].join('\n'))}
    />
  </div>

  <div class="card regulars">
    <h2>{text.regulars.title}</h2>
    {#if roster.failure}
      <p>{text.failure(roster.failure)}</p>
    {:else if regulars.length > 0}
      <RegularButtons
        {regulars}
        seated={names}
        {text}
        onpick={(name: string) => (typed = toggled(names, name).join('\n'))}
        captioned={false}
      />
    {:else if roster.value}
      <p>{text.regulars.none}</p>
    {/if}
  </div>

  <div class="actions">
    <button class="button main">{text.console.start}</button>
    <span><KeyCap key="Enter" /> {text.console.padHint}</span>
    <Outcome remark={pad.remark} />
  </div>
</form>

<style>
  form {
    display: flex;
    flex: 1 0 auto;
    flex-wrap: wrap;
    align-content: flex-start;
    gap: inherit;
  }
  .card {
    display: flex;
    flex: 1 1 19em;
    flex-direction: column;
    gap: 0.5em;
    padding-bottom: var(--gutter);
  }
  h2 {
    padding-bottom: 0.2em;
  }
  fieldset {
    display: flex;
    gap: inherit;
  }
  .option {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.9em;
    min-height: var(--control);
    padding: 0.6em 0.9em;
    border-radius: 8px;
    background: var(--raised);
    cursor: pointer;
    overflow-wrap: anywhere;
  }
  .rules .option {
    max-height: 10em;
  }
  .sizes .option {
    padding-block: 0;
  }
  .picked {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  b {
    font-size: 1.15em;
  }
  small {
    display: block;
    font-size: 0.93em;
  }
  small,
  p,
  .actions span {
    color: var(--muted);
  }
  textarea {
    flex: 1;
    min-height: 8em;
    font-size: 1.2em;
    resize: none;
  }
  .actions {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6em 1.2em;
    padding: 0 0 5px;
  }
  .actions .main {
    padding: 0.7em 1.8em;
    font-size: 1.15em;
  }
  @media (min-width: 1100px) {
    form {
      display: grid;
      grid-template: 1fr auto / repeat(3, minmax(0, 1fr));
    }
    .actions {
      grid-column: 1 / -1;
    }
  }
</style>
