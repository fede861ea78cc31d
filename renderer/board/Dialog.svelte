<script lang="ts">
  import type { Pad } from '../keys/pad.svelte';
  import type { Prompt } from '../keys/prompt';
  import DiceRow from '../ui/DiceRow.svelte';
  import KeyCap from '../ui/KeyCap.svelte';
  import NameField from '../ui/NameField.svelte';

  const { prompt, pad }: { prompt: Prompt; pad: Pad } = $props();

  const { prefix, act, tap } = $derived(pad);

  const offered = $derived(prompt.choices.filter(({ hidden, die, always }) => !hidden && !die && !always));
  const numbers = $derived(offered.filter((choice) => !choice.label));
  const worded = $derived(offered.filter((choice) => choice.label));
</script>

<div
  class={[
    'overlay dialog',
    {
      question: prompt.question,
      many: worded.length > 4,
      crowded: worded.length > 10 || (prompt.lines?.length ?? 0) > 6,
    },
  ]}
  role="dialog"
  aria-label={prompt.title}
>
  <h2>{prompt.title}</h2>
  {#if prompt.detail}<p>{prompt.detail}</p>{/if}
  {#if prompt.dice}<span class="dice"><DiceRow dice={prompt.dice} /></span>{/if}
  {#if prompt.field}<NameField field={prompt.field} {act} />{/if}
  {#if prompt.lines}
    <ul>
      {#each prompt.lines as line (line)}<li>{line}</li>{/each}
    </ul>
  {/if}
  {#each [numbers, worded].filter((choices) => choices.length > 0) as choices (choices === numbers)}
    <div class={choices === numbers ? 'numbers' : 'choices'}>
      {#each choices as { key, label, main } (key)}
        <button
          class={['button', { main, passed: !key.startsWith(prefix) }]}
          onclick={(click) => {
            tap(key, click);
          }}
        >
          <KeyCap {key} />{#if label}<span>{label}</span>{/if}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .dialog {
    justify-content: center;
    align-items: center;
    gap: calc(var(--unit) * 2);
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
    font-size: 1.3em;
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
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1em 1.2em;
    color: var(--accent);
    font-weight: 700;
  }
  .numbers,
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
  .passed {
    visibility: hidden;
  }
</style>
