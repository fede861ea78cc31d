<script lang="ts">
  import type { EntryMode } from '../../protocol/venue';
  import Die from '../art/Die.svelte';
  import type { Scene } from '../link/scene';
  import DiceRow from '../ui/DiceRow.svelte';
  import KeyCap from '../ui/KeyCap.svelte';
  import Options from '../ui/Options.svelte';
  import { ENTRY_MODES, setMode } from './menu';
  import NameField from './NameField.svelte';
  import type { Pad } from './pad.svelte';

  /** `thumb` is the one-handed phone layout: no key caps, and the dice stay at the bottom. */
  const {
    pad,
    scene,
    modes = true,
    thumb = false,
  }: { pad: Pad; scene: Scene; modes?: boolean; thumb?: boolean } = $props();

  const prompt = $derived(pad.promptAt(scene));
  const offered = $derived(prompt.choices.filter(({ hidden, key }) => !hidden && key.startsWith(pad.prefix)));
  const dice = $derived(offered.filter((choice) => choice.die));
  // A few answers read best one under another.
  const listed = $derived(!thumb && offered.length <= 9 && offered.every(({ label, die }) => label && !die));
</script>

<section
  class={{ question: prompt.question, typing: prompt.dice, thumb, desk: !thumb }}
  aria-label={scene.text.console.pad}
>
  <h2>{prompt.title}</h2>
  {#if prompt.detail}<p>{prompt.detail}</p>{/if}
  {#each prompt.lines ?? [] as line (line)}<p class="line">{line}</p>{/each}
  {#if prompt.dice}<span class="typed"><DiceRow dice={prompt.dice} /></span>{/if}
  {#if prompt.field}<NameField label={prompt.field} {pad} />{/if}
  {#if dice.length > 0}
    <div class="dice">
      {#each dice as { key, label, die = null } (key)}
        <button aria-label={label} onclick={(click) => pad.tap(key, click)}>
          <Die face={die} />
        </button>
      {/each}
    </div>
  {/if}
  <div class="choices" style:--choices={offered.length - dice.length}>
    {#each offered.filter((choice) => !choice.die) as { key, label, main, group } (key)}
      <button
        class={[
          'button',
          { main, small: group ?? !label, digit: !label, wide: !group && (listed || (main ?? label.length > 16)) },
        ]}
        onclick={(click) => pad.tap(key, click)}
      >
        {#if !thumb || !label}<KeyCap {key} />{/if}{label}
      </button>
    {/each}
  </div>
  {#if modes && pad.dialogs.length === 0}
    <div class="modes">
      <Options
        label={scene.text.keys.askMode}
        options={ENTRY_MODES.map((mode) => [mode, scene.text.keys.modes[mode]])}
        value={scene.mode}
        onpick={(mode: EntryMode) => pad.act(setMode(scene, mode))}
      />
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    min-height: 0;
    padding: 0.8rem;
    overflow-y: auto;
    border-radius: 0.6rem;
    background: var(--panel);
    user-select: none;
  }
  .question {
    box-shadow: inset 0 0 0 3px var(--accent);
  }
  h2 {
    font-size: 1.5rem;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }
  p {
    color: var(--muted);
  }
  .line {
    color: var(--accent);
    font-weight: 700;
  }
  .typed {
    display: flex;
    font-size: 2.2rem;
  }
  .dice {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.4rem;
  }
  .dice button {
    display: grid;
    place-content: center;
    padding: 0.4rem;
    border-radius: 0.5rem;
    background: var(--raised);
    font-size: 3.3rem;
  }
  .dice button:active {
    background: var(--line);
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  .button {
    flex: 1 1 48%;
    padding-inline: 0.5em;
    max-width: 100%;
    line-height: 1;
  }
  .small {
    flex-basis: 30%;
    gap: 0.35em;
    font-size: 0.85rem;
  }
  .modes {
    display: grid;
    margin-top: auto;
    font-size: 0.85rem;
  }
  .modes :global(.button) {
    flex: 1 1 auto;
    justify-content: center;
    padding-inline: 0.4em;
  }
  .wide {
    flex-basis: 100%;
    overflow-wrap: anywhere;
  }
  .desk {
    gap: 0.6em;
    padding: 0.8em;
    border: 1px solid var(--rule);
    border-radius: 10px;
  }
  .desk h2 {
    font-size: 1.2em;
    line-height: 1.25;
  }
  /* Of a fixed height, so that no die moves from under the pointer in the middle of a hand. */
  .desk .dice {
    flex: none;
    gap: 6px;
  }
  .desk .dice button {
    padding: 6px;
    font-size: max(44px, min(8vh, 4.8em));
    height: 1.35em;
  }
  .desk .dice button:hover {
    filter: brightness(1.2);
  }
  /* The other keys share out the rest, so a tall screen gets larger targets. */
  .desk .choices {
    flex: 1 0 auto;
    gap: 6px;
    max-height: calc(var(--choices) * 5.2em);
  }
  .desk .button {
    flex-basis: 46%;
    padding-inline: 0.6em;
    font-size: 0.95em;
    line-height: 1.15;
  }
  .desk .small {
    flex-basis: 30%;
    font-size: 0.87em;
  }
  .desk .wide {
    flex-basis: 100%;
  }
  .desk .digit {
    justify-content: center;
    font-size: 1.7em;
  }
  .desk .digit :global(kbd) {
    box-shadow: none;
  }
  .desk .modes {
    font-size: 0.8em;
  }
  .desk .modes :global(.button) {
    flex: 1 1 0;
    line-height: 1.15;
    text-align: center;
  }
  .thumb {
    position: relative;
    gap: 0.4rem;
    padding: 0.5rem;
    border-radius: 0;
  }
  .thumb h2 {
    font-size: 1.25rem;
  }
  .thumb .choices {
    margin-top: auto;
  }
  .thumb .button {
    flex: 1 1 auto;
    justify-content: center;
    font-size: 1rem;
    text-align: center;
  }
  .thumb .dice {
    position: sticky;
    bottom: 0;
    order: 1;
    background: var(--panel);
    box-shadow: 0 0.5rem 0 var(--panel);
  }
  .thumb .typed {
    position: absolute;
    right: 0.5rem;
    font-size: 1.9rem;
  }
  .thumb.typing > h2,
  .thumb.typing > p {
    padding-right: 6.5rem;
  }
</style>
