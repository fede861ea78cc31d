<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Remark } from '../link/form-calls.svelte';
  import Outcome from './Outcome.svelte';

  const {
    title,
    remark,
    wide = false,
    children,
  }: { title: string; remark: Remark | null; wide?: boolean; children: Snippet } = $props();
</script>

<div class={['page', { wide }]} data-form>
  <div class="rows">
    <h1 class="unseen">{title}</h1>
    {@render children()}
  </div>
  <div class={{ outcome: remark }}><Outcome {remark} /></div>
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    width: min(48rem, 100%);
    min-height: 0;
    margin: 0 auto;
    border-radius: 0.6rem;
    background: var(--panel);
  }
  .wide {
    width: min(62rem, 100%);
  }
  .rows {
    position: relative;
    padding: 0 1rem;
    overflow-y: auto;
  }
  .rows :global(h2) {
    padding: 1rem 0 0.4rem;
    color: var(--accent);
  }
  .outcome {
    position: sticky;
    bottom: 0;
    padding: 0.5rem 1rem;
    border-top: 2px solid var(--line);
    background: var(--panel);
  }
</style>
