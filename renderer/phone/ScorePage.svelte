<script lang="ts">
  import Board from '../board/Board.svelte';
  import Panel from '../keys/Panel.svelte';
  import type { PhonePairing } from '../link/pairing.svelte';
  import type { Scene } from '../link/scene';
  import type { Screen } from '../screen.svelte';
  import CodeForm from './CodeForm.svelte';

  const { screen, scene, pairing }: { screen: Screen; scene: Scene; pairing: PhonePairing } = $props();

  const { link, pad } = $derived(screen);
  const { text } = $derived(scene);
</script>

{#if scene.role === 'watcher'}
  <CodeForm {pairing} {text} trouble={link.failure} />
{:else}
  <main>
    <!-- Without this, a failed code would silently leave the phone at its old table. -->
    {#if pairing.failure}
      <button class="alarm" onclick={() => pairing.dismiss()}>{text.failure(pairing.failure)}</button>
    {/if}
    <div class="board"><Board {screen} {scene} inset /></div>
    <fieldset disabled={link.failure !== null}><Panel {pad} {scene} modes={false} thumb /></fieldset>
  </main>
{/if}

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) min(23.5rem, 58%) / minmax(0, 1fr);
    min-height: 0;
  }
  @media (orientation: landscape) {
    main {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(23rem, 50%);
    }
  }
  /* Two rows of dice would cover the last buttons, including Undo. */
  @media (orientation: landscape) and (max-height: 400px) {
    main fieldset :global(.dice) {
      grid-template-columns: repeat(6, minmax(0, 1fr));
      gap: 0.1rem;
    }
    main fieldset :global(.dice button) {
      padding-inline: 0;
      font-size: 2.1rem;
    }
  }
  .alarm {
    position: absolute;
    z-index: 5;
    inset: 0.4rem 0.4rem auto;
  }
  fieldset {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  fieldset:disabled {
    opacity: 0.35;
  }
</style>
