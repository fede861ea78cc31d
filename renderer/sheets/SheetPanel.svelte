<script lang="ts">
  import type { Sheet } from '../../electron/host/messages';
  import type { Scene } from '../keys/prompt';
  import type { Link } from '../link/link.svelte';
  import Ladder from './Ladder.svelte';
  import Log from './Log.svelte';
  import Rules from './Rules.svelte';

  const { sheet, scene, link }: { sheet: Sheet; scene: Scene; link: Link } = $props();

  const { view } = $derived(scene);
</script>

<div class="overlay sheet" data-sheet={sheet.kind}>
  {#if sheet.kind === 'ladder'}
    <Ladder {scene} />
  {:else if sheet.kind === 'rules'}
    <Rules {scene} page={sheet.page} />
  {:else if view.phase !== 'idle'}
    <Log scene={{ ...scene, view }} {link} page={sheet.page} />
  {/if}
</div>

<style>
  .sheet {
    gap: var(--unit);
  }
  .sheet :global(h2) {
    font-size: calc(var(--unit) * 5.5);
    line-height: 1;
  }
</style>
