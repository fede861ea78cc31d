<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    head: readonly string[];
    rows: readonly Row[];
    /** A row's cells. The first is set left, like any with the class `words`. */
    children: Snippet<[Row]>;
    /** How many of the leading columns hold words. */
    words?: number;
  }

  const { label, head, rows, children, words = 1 }: Props = $props();
</script>

<table class="figures ruled" aria-label={label}>
  <thead>
    <tr>
      {#each head as title, at (at)}
        {#if title}<th scope="col" class={{ words: at < words }}>{title}</th>{:else}<td></td>{/if}
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, at (at)}<tr>{@render children(row)}</tr>{/each}
  </tbody>
</table>

<style>
  table {
    max-width: 60rem;
    text-align: right;
  }
  thead {
    color: var(--muted);
  }
  table :global(.words),
  table :global(tr > :first-child) {
    overflow-wrap: anywhere;
    text-align: left;
  }
  @media screen and (max-width: 700px) {
    table {
      font-size: 0.8em;
    }
    table :global(th),
    table :global(td) {
      padding-inline: 0.2em;
      overflow-wrap: anywhere;
      white-space: normal;
    }
  }
</style>
