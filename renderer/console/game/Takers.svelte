<script lang="ts">
  import type { PlayerView } from '../../../engine/view';
  import { catchUpChoice } from '../../keys/catch-up';
  import type { Pad } from '../../keys/pad.svelte';
  import type { Choice, Dialog } from '../../keys/prompt';
  import { passChoice, takerChoices } from '../../keys/took';
  import type { GameScene } from '../../link/scene';
  import TakerName from './TakerName.svelte';

  const { pad, scene }: { pad: Pad; scene: GameScene } = $props();

  let picked = $state.raw<{ key: string; dialog: Dialog } | null>(null);

  const { text } = $derived(scene);
  const pass = $derived(passChoice(scene, 'Enter'));
  const asking = $derived(picked && pad.dialogs[0] === picked.dialog ? picked.key : null);
  // During a correction, a name tapped here would be taken for the answer, but would make a new entry.
  const waiting = $derived(pad.dialogs.length > 0 && asking === null);

  function pick({ key, action }: Choice): void {
    picked = 'open' in action ? { key, dialog: action.open } : null;
    pad.act({ back: 'all' });
    pad.act(action);
  }
</script>

{#snippet offer(choice: Choice, table: readonly PlayerView[] = [])}
  <button
    class="button"
    aria-pressed={'open' in choice.action ? asking === choice.key : undefined}
    disabled={waiting || choice.hidden}
    onclick={() => pick(choice)}
  >
    <TakerName name={choice.label} {table} />
  </button>
{/snippet}

<section class="card" aria-label={text.keys.whoTook}>
  <div class="head">
    <h2>{text.keys.whoTook}</h2>
    {#if !pass.hidden}{@render offer(pass)}{/if}
    {@render offer(catchUpChoice(scene, '/'))}
  </div>
  <div class={['names', { many: scene.view.players.length > 6 }]}>
    {#each takerChoices(scene) as choice (choice.key)}{@render offer(choice, scene.view.players)}{/each}
  </div>
</section>

<style>
  section {
    padding: 0.5em 0.8em 0.8em;
    user-select: none;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
    margin-bottom: 0.4em;
  }
  h2 {
    flex: auto;
    padding: 0;
  }
  .button {
    justify-content: center;
    white-space: nowrap;
  }
  .button:disabled {
    cursor: default;
    filter: none;
    opacity: 0.4;
  }
  .head .button {
    max-width: min(18em, 100%);
    font-size: 0.93em;
  }
  .head .button:not([aria-pressed='true']) {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.2em, 1fr));
    gap: 6px;
  }
  .names .button {
    padding-inline: 0.4em;
  }
  .names:not(.many) .button {
    min-height: max(var(--control), 7.5vh);
    font-size: 1.1em;
  }
</style>
