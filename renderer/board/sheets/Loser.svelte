<script lang="ts">
  import type { Text } from '../../../text';
  import Beer from '../../art/Beer.svelte';
  import Shrink from '../../ui/Shrink.svelte';

  const { name, text }: { name: string; text: Text } = $props();
</script>

<div class="overlay" data-sheet="result">
  <Shrink largest={22}>
    <span><Beer /></span>
    <h2 dir="auto">{name}</h2>
    <p>{text.sheets.lostLast}</p>
  </Shrink>
</div>

<style>
  div {
    --gap: 0.1em;
    line-height: 1;
    text-align: center;
  }
  span {
    align-self: center;
  }
  h2 {
    font-size: 0.9em;
  }
  p {
    color: var(--accent);
    font-size: max(var(--least), 0.32em);
    font-weight: 700;
  }
</style>
