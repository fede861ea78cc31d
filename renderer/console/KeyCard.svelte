<script lang="ts">
  import type { Text } from '../../text';
  import KeyCap from '../ui/KeyCap.svelte';

  /** `printable` is false in kiosk mode, where a print dialog would let users escape to the desktop. */
  const { text, printable }: { text: Text; printable: boolean } = $props();

  const { keyCard } = $derived(text);
  const isKey = (word: string): boolean => word === 'Enter' || !/\p{L}/u.test(word);
</script>

<article>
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
              {#each keys.split(' ') as word (word)}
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
    width: min(56rem, 100%);
    margin: 0 auto;
    padding: 1rem;
    overflow-y: auto;
    border-radius: 0.6rem;
    background: var(--panel);
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .sections {
    columns: 20rem;
    column-gap: 2rem;
  }
  section {
    padding: 0.6rem 0;
    break-inside: avoid;
  }
  h2 {
    border-bottom: 2px solid;
  }
  dl {
    display: grid;
    grid-template-columns: min(7.5em, 40%) 1fr;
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
      font-size: 13pt;
    }
    .sections {
      columns: 2;
    }
    button {
      display: none;
    }
  }
</style>
