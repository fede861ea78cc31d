<script lang="ts">
  import type { Action, Prompt } from '../keys/prompt';
  import DiceRow from '../ui/DiceRow.svelte';
  import KeyCap from '../ui/KeyCap.svelte';
  import NameField from '../ui/NameField.svelte';

  const { prompt, prefix, act }: { prompt: Prompt; prefix: string; act: (action: Action) => void } = $props();

  // Behind a question the table's keys still work; only its answers are drawn large.
  const TABLE_KEYS = ['/', '*', '0', '-'];

  const offered = $derived(
    prompt.choices.filter(
      ({ hidden, die, key }) => !hidden && !die && key !== '.' && !(prompt.question && TABLE_KEYS.includes(key)),
    ),
  );
  const bare = $derived(offered.every((choice) => !choice.label));
</script>

<div
  class={['dialog', { question: prompt.question, many: offered.length > 4, crowded: offered.length > 10 }]}
  role="dialog"
  aria-label={prompt.title}
>
  <h2>{prompt.title}</h2>
  {#if prompt.detail}<p>{prompt.detail}</p>{/if}
  {#if prompt.dice}<span class="dice"><DiceRow dice={prompt.dice} /></span>{/if}
  {#if prompt.field}<NameField field={prompt.field} {act} />{/if}
  <div class={['choices', { bare }]}>
    {#each offered as choice (choice.key)}
      <button
        class={['button', { main: choice.main, passed: !choice.key.startsWith(prefix) }]}
        onclick={() => {
          act(choice.action);
        }}
      >
        <KeyCap key={choice.key} /><span>{choice.label}</span>
      </button>
    {/each}
  </div>
</div>

<style>
  .dialog {
    position: absolute;
    z-index: 1;
    inset: 0;
    display: flex;
    flex-direction: column;
    justify-content: center;
    align-items: center;
    gap: calc(var(--unit) * 2);
    padding: calc(var(--unit) * 2) calc(var(--unit) * 3);
    border-radius: calc(var(--unit) * 1.5);
    background: #0c1d14;
    box-shadow: inset 0 0 0 calc(var(--unit) * 0.2) var(--line);
    font-size: calc(var(--unit) * 5.4);
    text-align: center;
  }
  .question {
    box-shadow: inset 0 0 0 calc(var(--unit) * 0.6) var(--accent);
  }
  .many {
    font-size: calc(var(--unit) * 5);
  }
  .crowded,
  :global(.narrow) .many {
    font-size: calc(var(--unit) * 3.9);
  }
  h2 {
    font-size: 1.5em;
    line-height: 1;
    overflow-wrap: anywhere;
  }
  p {
    color: var(--muted);
    font-size: calc(var(--unit) * 4);
  }
  .dice {
    display: flex;
    font-size: calc(var(--unit) * 14);
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--unit) * 1.1);
    max-width: 100%;
  }
  .many .choices {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    width: min(100%, calc(var(--unit) * 150));
  }
  .many .bare {
    grid-template-columns: repeat(4, auto);
    width: auto;
    font-size: 1.5em;
  }
  .button {
    min-height: 1.6em;
    max-width: 100%;
    padding: 0 0.5em;
  }
  .button span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .button span:empty {
    display: none;
  }
  .passed {
    visibility: hidden;
  }
</style>
