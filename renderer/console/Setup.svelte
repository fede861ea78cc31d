<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { nameFault } from '../../engine/names';
  import { bankSizes, RULESET_NAMES, RULESETS, type RulesetName } from '../../engine/rulesets';
  import { lineUpRefusal } from '../../engine/start';
  import { MIN_PLAYERS } from '../../engine/switches';
  import { textFor } from '../../text';
  import { menuPrompt } from '../keys/menu';
  import { newGame, newGamePrompt, startGame } from '../keys/new-game';
  import type { Pad } from '../keys/pad.svelte';
  import type { Action, Scene } from '../keys/prompt';
  import KeyCap from '../ui/KeyCap.svelte';
  import { readLineUp } from './line-up';

  const { pad, scene, onclose }: { pad: Pad; scene: Scene; onclose?: () => void } = $props();

  const last = untrack(() => scene.view);
  let rules = $state<RulesetName>(last.phase === 'idle' ? 'namibia' : last.rules);
  let typed = $state(last.players.map((player) => player.name).join('\n'));
  let deckels = $state(last.phase === 'idle' ? undefined : last.switches.deckels);

  const text = $derived(textFor(rules));
  const names = $derived(readLineUp(typed));
  const sizes = $derived(bankSizes(rules, names.length));

  function start(): Action {
    for (const name of names) {
      const fault = nameFault(name);
      if (fault) return { refuse: text.desk.badName(name, fault) };
    }
    const refusal = lineUpRefusal(names, RULESETS[rules].switches.maxPlayers);
    if (refusal || names.length < MIN_PLAYERS) return { refuse: text.failure(refusal ?? { code: 'too-few-players' }) };
    return startGame(scene, newGame(rules, names, deckels));
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    pad.act(start());
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit(event);
  }

  onMount(() => {
    pad.cover = () => ({
      title: text.keys.newGame,
      choices: [
        { key: 'Enter', label: text.keys.newGame, action: names.length > 0 ? start() : { open: newGamePrompt } },
        { key: '0', label: text.keys.menu, action: { open: menuPrompt } },
      ],
    });
    return () => (pad.cover = null);
  });
</script>

<form onsubmit={submit}>
  <h2>{text.keys.newGame}</h2>
  <fieldset class="rules">
    <legend>{text.desk.rules}</legend>
    {#each RULESET_NAMES as name (name)}
      <label class="option">
        <input type="radio" name="rules" value={name} bind:group={rules} />
        <span><b>{textFor(name).words.title}</b><small>{text.desk.blurbs[name]}</small></span>
      </label>
    {/each}
  </fieldset>

  <div class="players">
    <label for="names">{text.desk.names}</label>
    <textarea
      id="names"
      class="field"
      rows="7"
      bind:value={typed}
      placeholder={text.desk.namesHint}
      {onkeydown}
      data-takes-letters></textarea>
    {#if sizes.length > 1}
      <fieldset class="sizes">
        <legend class="unseen">{text.keys.askDeckels}</legend>
        {#each sizes as size (size)}
          <label class="option">
            <input
              type="radio"
              name="deckels"
              checked={size === (sizes.find((each) => each === deckels) ?? sizes[0])}
              onchange={() => (deckels = size)}
            />
            {text.words.count(size)}
          </label>
        {/each}
      </fieldset>
    {/if}
  </div>

  <p class={{ alarm: pad.remark }} role="alert">{pad.remark?.text ?? ''}</p>
  <div class="actions">
    <button class="button main">{text.desk.start}</button>
    {#if onclose}<button class="button" type="button" onclick={onclose}>{text.desk.backToGame}</button>{/if}
    <span><KeyCap key="Enter" /> {text.desk.padHint}</span>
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
  form > :is(h2, p, .actions) {
    grid-column: 1 / -1;
  }
  h2 {
    font-size: 2.2rem;
  }
  fieldset,
  .players {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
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
  .option:has(:checked) {
    box-shadow: inset 0 0 0 3px var(--accent);
  }
  input {
    flex: none;
    width: 1.2rem;
    height: 1.2rem;
    accent-color: var(--accent);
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
  ::placeholder {
    color: var(--muted);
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
