<script lang="ts">
  import { itemAt } from '../../../engine/list';
  import type { Switches } from '../../../engine/types';
  import type { Text } from '../../../text';
  import Cup from '../../art/Cup.svelte';
  import DiceRow from '../../ui/DiceRow.svelte';
  import Shrink from '../../ui/Shrink.svelte';
  import { guidePages } from './guide';

  const { text, switches, page }: { text: Text; switches: Switches; page: number } = $props();

  const pages = $derived(guidePages(switches, text));
  const { title, note, cards } = $derived(itemAt(pages, page % pages.length));
</script>

<h2>{title} <small>{text.sheets.page(page + 1, pages.length)}</small></h2>
<Shrink largest={6}>
  <ol class={{ many: cards.length > 3 }}>
    {#each cards as { picture, name, madeOf, sentence }, at (at)}
      <li>
        <span class="figure" aria-hidden={typeof picture === 'string'}>
          {#if picture === 'cup'}
            <span class="large"><Cup /></span>
          {:else if picture === 'mat' || picture === 'pile'}
            {#each { length: picture === 'mat' ? 1 : 5 }, mat (mat)}<span class="large mat"></span>{/each}
          {:else if picture === 'keep'}
            <DiceRow dice={[1, null, null]} />
          {:else if picture === 'sixes'}
            <span class="steps"><DiceRow dice={[6, 6, 3]} /><DiceRow dice={[1, null, null]} /></span>
          {:else}
            <DiceRow dice={picture} />
          {/if}
        </span>
        {#if name}<span><b>{name}</b> <small>{madeOf}</small></span>{/if}
        <span class={{ worth: name }}>{sentence}</span>
      </li>
    {/each}
  </ol>
  {#if note}<p>{note}</p>{/if}
</Shrink>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.6em;
    line-height: 1.1;
    text-align: center;
  }
  li {
    display: grid;
    align-content: flex-start;
    justify-items: center;
    gap: 0.3em;
  }
  .figure {
    display: flex;
    align-items: center;
    height: 2.4em;
    font-size: 1.9em;
  }
  .large {
    font-size: 1.9em;
  }
  .mat {
    width: 1em;
    height: 1em;
    background: url('../../art/mat.svg');
  }
  .mat + .mat {
    margin-left: -0.86em;
  }
  .steps {
    display: grid;
    gap: 0.2em;
  }
  .many,
  :global(.tall) ol {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
  }
  .many li {
    grid-template-columns: minmax(min-content, 2fr) minmax(0, 4fr) minmax(0, 3fr);
    align-items: center;
    justify-items: flex-start;
    gap: 0.6em;
    text-align: start;
  }
  .many .figure {
    justify-self: end;
    height: 1em;
    font-size: 1.7em;
  }
  p {
    margin-top: 0.5em;
    line-height: 1.1;
    text-align: center;
  }
  .worth {
    color: var(--accent);
    font-weight: 700;
  }
  small {
    color: var(--muted);
    font-size: max(var(--least), 0.7em);
    font-weight: 500;
  }
</style>
