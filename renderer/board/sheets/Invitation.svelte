<script lang="ts">
  import type { Text } from '../../../text';
  import Beer from '../../art/Beer.svelte';
  import Cup from '../../art/Cup.svelte';

  const { text }: { text: Text } = $props();

  const { invitation } = $derived(text.sheets);
</script>

<div class="overlay" data-sheet="invitation">
  <h2>{invitation.title}</h2>
  <ol>
    <li><Cup /><span>{invitation.throw}</span></li>
    <li><span class="art mat"></span><span>{invitation.take}</span></li>
    <li><Beer /><span>{invitation.buy}</span></li>
  </ol>
  <p>{invitation.ask}</p>
</div>

<style>
  div {
    align-items: center;
    justify-content: space-evenly;
    line-height: 1.1;
    text-align: center;
  }
  h2 {
    font-size: calc(var(--unit) * 11);
  }
  ol {
    display: flex;
    gap: calc(var(--unit) * 5);
  }
  :global(.tall) ol {
    flex-direction: column;
  }
  li {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    gap: calc(var(--unit) * 2);
    font-size: calc(var(--unit) * 16);
  }
  :global(.tall) li {
    flex: none;
  }
  span {
    font-size: calc(var(--unit) * 4.6);
  }
  p {
    color: var(--accent);
    font-size: calc(var(--unit) * 5.5);
    font-weight: 700;
  }
  .mat {
    width: 1em;
    font-size: inherit;
    background: url('../../art/mat.svg');
  }
</style>
