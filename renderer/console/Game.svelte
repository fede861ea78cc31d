<script lang="ts">
  import Board from '../board/Board.svelte';
  import Panel from '../keys/Panel.svelte';
  import type { Scene } from '../link/scene';
  import type { Screen } from '../screen.svelte';
  import Setup from './Setup.svelte';

  const { screen, scene, settingUp }: { screen: Screen; scene: Scene; settingUp: boolean } = $props();

  const { pad } = $derived(screen);
  const alone = $derived(settingUp && pad.dialogs.length === 0);
  const showsForm = $derived(settingUp && !pad.promptAt(scene).sheet);
</script>

<div class={['game', { alone }]}>
  {#if settingUp}
    <div class="form" hidden={!showsForm}><Setup {pad} {scene} /></div>
  {/if}
  {#if !showsForm}<div class="inset"><Board {screen} {scene} inset /></div>{/if}
  {#if !alone}<Panel {pad} {scene} />{/if}
</div>

<style>
  .game {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(19rem, 42%);
    gap: 0.6rem;
    min-height: 0;
    overflow-y: auto;
  }
  .form:not([hidden]) {
    display: flex;
  }
  .inset {
    overflow: hidden;
    border-radius: 0.6rem;
  }
  @media (max-width: 700px) {
    .game {
      grid-template: 75vw max-content / minmax(0, 1fr);
    }
  }
  .alone {
    grid-template: auto / minmax(0, 1fr);
  }
</style>
