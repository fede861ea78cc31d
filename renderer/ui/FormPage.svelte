<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Remark } from '../link/form-calls.svelte';
  import Outcome from './Outcome.svelte';

  /** The children are cards. With `columns`, a wide screen sets them side by side. */
  const {
    title,
    remark,
    columns = false,
    children,
  }: { title: string; remark: Remark | null; columns?: boolean; children: Snippet } = $props();
</script>

<div class="page" data-form>
  <div class={['rows', columns ? 'columns' : 'stack']}>
    <h1 class="unseen">{title}</h1>
    {@render children()}
  </div>
  <div class={{ outcome: remark }}><Outcome {remark} /></div>
</div>

<style>
  .page {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .rows {
    position: relative;
    flex: 1;
    grid-auto-rows: max-content;
    overflow-y: auto;
  }
  /* One row as tall as the page, so that a column can scroll by itself. */
  @media screen and (min-width: 1100px) {
    .columns {
      grid-auto-rows: 100%;
    }
  }
  .outcome {
    position: sticky;
    bottom: 0;
    margin-top: 0.5em;
    padding: 0.6em var(--gutter);
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--felt);
  }
</style>
