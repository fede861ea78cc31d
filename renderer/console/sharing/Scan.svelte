<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Text } from '../../../text';
  import QrCode from '../../ui/QrCode.svelte';

  const { address, text, children }: { address: string; text: Text; children: Snippet } = $props();
</script>

<div class="scan">
  <span><QrCode {address} {text} /></span>
  <div>{@render children()}</div>
</div>

<style>
  .scan {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 1rem;
    padding: 0.5rem 0;
  }
  span {
    font-size: 9rem;
  }
  .scan div {
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }
  .scan :global(b) {
    font-size: 1.6em;
    user-select: all;
  }
  .scan :global(p) {
    color: var(--muted);
  }
</style>
