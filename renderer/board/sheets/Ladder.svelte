<script lang="ts">
  import { switchesInForce } from '../../keys/rule-pages';
  import type { Scene } from '../../link/scene';
  import DiceRow from '../../ui/DiceRow.svelte';
  import { rungsOf } from './ladder';

  const { scene }: { scene: Scene } = $props();

  const { text } = $derived(scene);
  const rungs = $derived(rungsOf(switchesInForce(scene), text));
</script>

<h2>{text.sheets.ladder}</h2>
<ol style:--rungs={rungs.length}>
  {#each rungs as { name, best, least, worth } (best.join())}
    <li>
      <b class="shortened">{name}</b>
      <span class="dice">
        <DiceRow dice={best} />
        {#if least}<small>{text.sheets.downTo}</small><DiceRow dice={least} />{/if}
      </span>
      <span class="worth">{worth}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    --rung: min(var(--unit) * 58 / var(--rungs), var(--wide) * 0.058);
    display: grid;
    flex: 1;
    font-size: max(var(--least), calc(var(--rung) * 0.58));
    line-height: 1;
  }
  :global(.tall) ol {
    --rung: min(var(--unit) * 62 / var(--rungs), var(--unit) * 9);
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) calc(var(--rung) * 5.4 + 3.6em) minmax(7em, 0.5fr);
    align-items: center;
    gap: 0.4em;
    border-top: calc(var(--unit) * 0.15) solid var(--line);
  }
  :global(.tall) li {
    grid-template: 'name worth' auto 'dice worth' auto / minmax(0, 1fr) auto;
    align-content: center;
    gap: 0.15em 0.4em;
  }
  :global(.tall) .dice {
    grid-area: dice;
    justify-content: flex-start;
    gap: 0.3em;
  }
  :global(.tall) .worth {
    grid-area: worth;
  }
  b {
    white-space: nowrap;
  }
  .dice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: calc(var(--rung) * 0.82);
  }
  small {
    color: var(--muted);
    font-size: max(var(--least), 0.45em);
  }
  .worth {
    color: var(--accent);
    font-weight: 700;
    text-align: end;
  }
</style>
