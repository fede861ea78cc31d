<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<article data-form>{@render children()}</article>

<style>
  article {
    position: relative;
    width: 100%;
    padding: 0 1rem 1rem;
    overflow-y: auto;
    border: 1px solid var(--rule);
    border-radius: 10px;
    background: var(--panel);
  }
  article :global(.alarm) {
    margin: 0.5rem 0;
  }
  @media screen and (max-width: 700px) {
    article {
      padding-inline: 0.5rem;
      overflow: visible;
    }
  }
  @media print {
    article {
      --cream: #000;
      --muted: #000;
      --accent: #000;
      --line: #888;
      --rule: #888;
      --panel: transparent;
      --night: transparent;

      width: auto;
      border: 0;
      padding: 0;
      overflow: visible;
      color: #000;
      font-size: 9.5pt;
    }
    article :global(.alarm) {
      border: 1px solid;
      background: none;
      color: inherit;
    }
  }
</style>
