<script lang="ts">
  import { LETTERS } from '../../protocol/limits';
  import type { Text } from '../../text';
  import type { Pad } from '../keys/pad.svelte';
  import { ALPHABET, LETTERS_IN_ROW } from './prompts';
  import type { Visit } from './visit.svelte';

  const { visit, pad, text }: { visit: Visit; pad: Pad; text: Text } = $props();
</script>

<section>
  <h1>{text.walkUp.sign}</h1>
  <p class="letters" role="status">{visit.letters.padEnd(LETTERS, '_')}</p>
  <div style:--columns={LETTERS_IN_ROW}>
    {#each ALPHABET as letter, at (letter)}
      <button class={['button', { pointed: at === visit.cursor }]} onclick={(click) => pad.tap(letter, click)}>
        {letter}
      </button>
    {/each}
  </div>
  <p>{text.walkUp.signHow}</p>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    font-size: calc(var(--unit) * 4);
    text-align: center;
  }
  h1 {
    font-size: 1.8em;
  }
  .letters {
    color: var(--accent);
    font-size: 4em;
    font-weight: 700;
    letter-spacing: 0.15em;
  }
  div {
    display: grid;
    grid-auto-rows: calc(var(--unit) * 11);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: var(--unit);
    width: min(100%, var(--unit) * 115);
    font-size: 1.6em;
  }
  .button {
    justify-content: center;
    min-width: 0;
    min-height: 0;
    padding: 0;
  }
  .pointed {
    box-shadow: inset 0 0 0 calc(var(--unit) * 0.6) var(--accent);
  }
</style>
