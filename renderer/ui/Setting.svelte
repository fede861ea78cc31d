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
    column-gap: 1.5rem;
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
  }
  p {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }
  b {
    font-size: 1.15rem;
  }
  mark {
    margin-left: 0.3rem;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 0.95rem;
  }
</style>
