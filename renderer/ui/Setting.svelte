<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, about, tag, children }: { label: string; about?: string; tag?: string; children: Snippet } = $props();
</script>

<div class="setting row centred">
  <p>
    <b>{label}</b>
    {#if tag}<mark>{tag}</mark>{/if}
    {#if about}<small>{about}</small>{/if}
  </p>
  <div class="row centred">{@render children()}</div>
</div>

<style>
  .setting {
    column-gap: 1.5em;
    padding: 0.6em 0;
    border-top: 1px solid var(--rule);
  }
  .setting > div {
    max-width: 100%;
  }
  p {
    flex: 1 1 13em;
    overflow-wrap: anywhere;
  }
  mark {
    margin-left: 0.4em;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 0.9em;
  }
</style>
