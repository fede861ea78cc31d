<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    note?: string;
    /** The size of the largest table, so that all tiles have the same line height. */
    lines: number;
    /** How far its games have got, from 0 to 1. */
    progress?: number;
    children: Snippet;
  }

  const { title, note = '', lines, progress, children }: Props = $props();
</script>

<section aria-label={title}>
  <h2>
    {title}<small>{note}</small>
    {#if progress !== undefined}<i style:width="{progress * 100}%"></i>{/if}
  </h2>
  <ol style:--lines={lines}>{@render children()}</ol>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    margin: 0.15em;
    overflow: hidden;
    border-radius: 0.3em;
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--line);
  }
  h2 {
    position: relative;
    display: flex;
    justify-content: space-between;
    gap: 0.4em;
    padding: 0.12em 0.35em 0.22em;
    background: var(--raised);
    color: var(--accent);
    font-size: 1em;
    white-space: nowrap;
  }
  small {
    color: var(--muted);
    font-size: 1em;
    font-weight: 500;
  }
  i {
    position: absolute;
    bottom: 0;
    left: 0;
    height: 0.1em;
    background: var(--accent);
  }
  ol {
    display: grid;
    flex: 1;
    grid-template: repeat(var(--lines), minmax(0, 1fr)) / minmax(0, 1fr);
    padding-block: 0.1em;
  }
  ol > :global(li) {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding-inline: 0.35em;
  }
</style>
