<script lang="ts">
  import type { Remark } from '../link/form-calls.svelte';
  import Shrink from '../ui/Shrink.svelte';

  const { lines, remark }: { lines: readonly string[]; remark: Remark | null } = $props();

  /** A short sentence is read at about this pace. */
  const LETTER_MS = 50;
  const LEAST_MS = 1000;

  const script = $derived(lines.join('\n'));
  // The last sentence stays, as it says what to do.
  let left = $derived(script.split('\n'));
  $effect(() => {
    const [now = '', ...later] = left;
    if (later.length === 0) return undefined;
    const timer = setTimeout(() => (left = later), Math.max(LEAST_MS, now.length * LETTER_MS));
    return () => clearTimeout(timer);
  });
</script>

<div class={{ alarm: remark?.refusal }}>
  <Shrink largest={6}><p role="status">{remark?.text ?? left[0]}</p></Shrink>
</div>

<style>
  div {
    display: flex;
    flex: none;
    height: calc(var(--unit) * 11);
    padding: 0 var(--unit);
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }
  :global(.narrow) div {
    height: calc(var(--unit) * 16);
  }
</style>
