<script lang="ts">
  import type { Text } from '../../text';
  import DiceRow from '../ui/DiceRow.svelte';

  const { text, title }: { text: Text; title: string } = $props();
</script>

<div>
  <DiceRow dice={[1, 1, 1]} />
  <h1>{title}</h1>
  <p>{text.board.idle}</p>
</div>

<style>
  div {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: calc(var(--unit) * 3);
    height: 100%;
    font-size: calc(var(--unit) * 20);
    text-align: center;
  }
  h1 {
    font-size: calc(var(--unit) * 14);
    line-height: 1;
  }
  p {
    color: var(--muted);
    font-size: calc(var(--unit) * 5);
  }
</style>
