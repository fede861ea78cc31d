<script lang="ts">
  import type { Option } from '../../engine/odds/options';
  import type { Pad } from '../keys/pad.svelte';
  import type { Prompt } from '../keys/prompt';
  import KeyCap from '../ui/KeyCap.svelte';

  const { prompt, pad, advice, shown }: { prompt: Prompt; pad: Pad; advice: Option | null; shown: boolean } = $props();

  const KEYS = { stand: 'Enter', turn: '+', throw: '5' };

  // The keys that keep are drawn under their dice, and a dialog draws its own.
  const offered = $derived(
    prompt.choices.filter(
      ({ hidden, group, always }) => shown && !hidden && !group && (pad.dialogs.length === 0 || always),
    ),
  );
</script>

<div>
  {#each offered as { key, label, main } (key)}
    <button
      class={['button', { main: advice ? key === KEYS[advice.move] : main }]}
      onclick={(click) => pad.tap(key, click)}
    >
      <KeyCap {key} />{label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    justify-content: center;
    gap: calc(var(--unit) * 1.5);
    height: calc(var(--unit) * 11);
    font-size: min(var(--unit) * 5, var(--wide) * 0.023);
    line-height: 1;
  }
  :global(.narrow) div {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(2, minmax(0, 1fr));
    height: calc(var(--unit) * 28);
    font-size: calc(var(--unit) * 4.5);
  }
  .button {
    min-height: 0;
  }
  .button:last-child:nth-child(odd) {
    grid-column: 1 / -1;
  }
  .button.main {
    background: var(--fill);
    color: var(--ink);
  }
</style>
