<script lang="ts">
  import type { TableView } from '../../engine/view';
  import type { Pad } from '../keys/pad.svelte';
  import type { Prompt } from '../keys/prompt';
  import { abridge } from '../ui/abridge';
  import DiceRow from '../ui/DiceRow.svelte';
  import KeyCap from '../ui/KeyCap.svelte';
  import NameField from '../keys/NameField.svelte';
  import Shrink from '../ui/Shrink.svelte';
  import type { Rival } from './rivals';

  const { prompt, pad, view, rivals }: { prompt: Prompt; pad: Pad; view: TableView; rivals: readonly Rival[] } =
    $props();

  const { prefix, tap } = $derived(pad);

  const offered = $derived(prompt.choices.filter(({ hidden, die, always }) => !hidden && !die && !always));
  const numbers = $derived(offered.filter((choice) => !choice.label));
  const letters = $derived(prompt.field ? offered.filter(({ label, digit }) => label && digit) : []);
  const worded = $derived(offered.filter((choice) => choice.label && !letters.includes(choice)));
  const groups = $derived(
    Object.entries({ numbers, letters, choices: worded }).filter(([, group]) => group.length > 0),
  );
</script>

<div
  class={['overlay dialog', { question: prompt.question, many: worded.length > 4 }]}
  role="dialog"
  aria-label={prompt.title}
>
  <Shrink largest={6}>
    <h2>{abridge(prompt.title, view, 30)}</h2>
    {#if prompt.detail}<p>{abridge(prompt.detail, view, 70)}</p>{/if}
    {#if prompt.dice}<span class="dice"><DiceRow dice={prompt.dice} /></span>{/if}
    {#if rivals.length > 0}
      <ul class="rivals">
        {#each rivals as { label, dice }, at (at)}
          <li>
            <span>{abridge(label, view, 8)}</span>{#if dice}<span class="hand"><DiceRow {dice} /></span>{/if}
          </li>
        {/each}
      </ul>
    {/if}
    {#if prompt.field}<NameField label={prompt.field} {pad} />{/if}
    {#if prompt.lines}
      <ul>
        {#each prompt.lines as line (line)}<li>{abridge(line, view, 24)}</li>{/each}
      </ul>
    {/if}
    {#each groups as [kind, choices] (kind)}
      <div class={kind}>
        {#each choices as { key, label, main, chosen } (key)}
          <button
            class={['button', { main, passed: !key.startsWith(prefix) }]}
            aria-pressed={chosen}
            onclick={(click) => tap(key, click)}
          >
            <KeyCap {key} />{#if label}<span>{abridge(label, view, worded.length > 4 ? 14 : 30)}</span>{/if}
          </button>
        {/each}
      </div>
    {/each}
  </Shrink>
</div>

<style>
  .dialog {
    --gap: 0.35em;
    line-height: 1.05;
    text-align: center;
  }
  .question {
    box-shadow: inset 0 0 0 calc(var(--unit) * 0.6) var(--accent);
  }
  h2 {
    font-size: 1.3em;
  }
  p {
    color: var(--muted);
    font-size: max(0.75em, var(--least));
  }
  .dice {
    display: flex;
    justify-content: center;
    font-size: 2.4em;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1em 1.2em;
    color: var(--accent);
    font-weight: 700;
  }
  .rivals {
    row-gap: 0.25em;
    font-size: max(0.75em, var(--least));
  }
  .rivals li {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  .hand {
    display: flex;
    font-size: 1.4em;
  }
  .numbers,
  .choices {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em;
  }
  .letters {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.2em;
  }
  :global(.narrow) .letters {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  .letters .button {
    white-space: nowrap;
  }
  .button.main {
    background: var(--fill);
    color: var(--ink);
  }
  .many .choices {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  :global(.board.tall) .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .button {
    min-height: 1.6em;
    padding: 0.1em 0.4em;
  }
  .passed {
    visibility: hidden;
  }
</style>
