<script lang="ts">
  import type { Text } from '../../text';
  import DiceRow from '../ui/DiceRow.svelte';

  const { text, title, logo }: { text: Text; title: string; logo: string | null } = $props();
</script>

<div>
  {#if logo}<img src={logo} alt="" />{:else}<DiceRow dice={[1, 1, 1]} />{/if}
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
  img {
    max-width: calc(var(--unit) * 80);
    height: calc(var(--unit) * 30);
    object-fit: contain;
  }
  h1 {
    overflow-wrap: anywhere;
    font-size: calc(var(--unit) * 14);
    line-height: 1;
  }
  p {
    color: var(--muted);
    font-size: calc(var(--unit) * 5);
  }
</style>
