<script lang="ts">
  import type { Text } from '../../text';
  import KeyCap from '../ui/KeyCap.svelte';

  /** `printable` is false in kiosk mode, where a print dialog would let users escape to the desktop. */
  const { text, printable }: { text: Text; printable: boolean } = $props();

  const { keyCard } = $derived(text);
  const isKey = (word: string): boolean => word === 'Enter' || !/\p{L}/u.test(word);
</script>

<article class="card">
  <div class="top">
    <h1>{text.board.title} · {keyCard.title}</h1>
    {#if printable}
      <button class="button main" onclick={() => window.print()}>
        {keyCard.print}
      </button>
    {/if}
  </div>
  <div class="sections">
    {#each keyCard.sections as { title, rows } (title)}
      <section>
        <h2>{title}</h2>
        <dl>
          {#each rows as [keys, does] (keys)}
            <dt>
              {#each keys.split(' ') as word, at (at)}
                {#if isKey(word)}<KeyCap key={word} />{:else}<i>{word}</i>{/if}
              {/each}
            </dt>
            <dd>{does}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
  <p>{keyCard.note}</p>
</article>

<style>
  article {
    padding: var(--gutter);
    overflow-y: auto;
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .sections {
    columns: 24em;
    column-gap: 2rem;
  }
  section {
    padding: 0.6rem 0;
    break-inside: avoid;
  }
  h1 {
    font-size: 1.4em;
  }
  h2 {
    padding: 0 0 0.3em;
    border-bottom: 1px solid var(--line);
  }
  dl {
    display: grid;
    grid-template-columns: min(9em, 40%) 1fr;
    gap: 0.4em;
    margin: 0.5em 0 0;
  }
  dt {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 0.25em;
  }
  dd {
    margin: 0;
  }
  @media print {
    article {
      overflow: visible;
      background: none;
      color: #000;
      padding: 0;
      font-size: 9pt;
    }
    .sections {
      columns: 2;
    }
    button {
      display: none;
    }
  }
</style>
