<script lang="ts">
  import DiceRow from '../ui/DiceRow.svelte';
  import Shrink from '../ui/Shrink.svelte';

  const { title, line, logo }: { title: string; line: string; logo: string | null } = $props();
</script>

<div>
  <Shrink largest={14}>
    <span>
      {#if logo}<img class="logo" src={logo} alt="" />{:else}<DiceRow dice={[1, 1, 1]} />{/if}
    </span>
    <h1>{title}</h1>
    <p>{line}</p>
  </Shrink>
</div>

<style>
  div {
    --gap: calc(var(--unit) * 3);
    display: flex;
    height: 100%;
    text-align: center;
  }
  span {
    display: flex;
    justify-content: center;
    font-size: calc(var(--unit) * 20);
  }
  img {
    max-width: 4em;
    height: 1.5em;
    object-fit: contain;
  }
  h1 {
    font-size: 1em;
    line-height: 1;
  }
  p {
    color: var(--muted);
    font-size: calc(var(--unit) * 5);
  }
</style>
