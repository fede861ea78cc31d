<script lang="ts">
  import Board from '../../board/Board.svelte';
  import Panel from '../../keys/Panel.svelte';
  import { heatOf, type Scene } from '../../link/scene';
  import type { Screen } from '../../screen.svelte';
  import FirstStart from './FirstStart.svelte';
  import RunningLog from './RunningLog.svelte';
  import Setup from './Setup.svelte';
  import Takers from './Takers.svelte';

  const { screen, scene, settingUp }: { screen: Screen; scene: Scene; settingUp: boolean } = $props();

  const { pad, link } = $derived(screen);
  const { view, venue } = $derived(scene);
  const alone = $derived(settingUp && pad.dialogs.length === 0);
  const showsForm = $derived(settingUp && !pad.promptAt(scene).sheet);
  const game = $derived(settingUp || view.phase === 'idle' ? null : { ...scene, view });
</script>

<div class={['game', { alone, logged: game }]}>
  {#if settingUp}
    <div class="form" hidden={!showsForm}>
      {#if view.phase === 'idle' && !venue.demo && !venue.kiosk.locked}<FirstStart {link} {scene} />{/if}
      <Setup {pad} {scene} />
    </div>
  {/if}
  {#if !showsForm}
    <div class="table-side">
      <div class="inset"><Board {screen} {scene} inset /></div>
      {#if game && view.phase !== 'over' && !heatOf(scene)?.done}<Takers {pad} scene={game} />{/if}
    </div>
  {/if}
  {#if !alone}<Panel {pad} {scene} />{/if}
  {#if game}<RunningLog {pad} scene={game} />{/if}
</div>

<style>
  .game {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(22em, 42%);
    gap: calc(var(--gutter) * 0.75);
    min-height: 0;
    overflow-y: auto;
  }
  .form:not([hidden]),
  .table-side {
    display: flex;
    flex-direction: column;
    gap: inherit;
  }
  .form {
    position: relative;
    overflow-y: auto;
  }
  .inset {
    flex: 1 0 16em;
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: 10px;
  }
  .inset > :global(*) {
    --mark-size: initial;

    font: 500 1rem/1.2 var(--board-face);
  }
  .logged {
    grid-template-columns: minmax(0, 1fr) 22em min(21em, 21%);
  }
  /* The log moves under the board and the keys. */
  @media (max-width: 1099px) {
    .logged {
      grid-template: minmax(min-content, 88%) max-content / minmax(0, 1fr) min(22em, 42%);
    }
    .logged > :global(:last-child) {
      grid-column: 1 / -1;
    }
  }
  @media (max-width: 700px) {
    .game {
      grid-template: none / minmax(0, 1fr);
      grid-auto-rows: max-content;
    }
    .inset {
      flex: none;
      height: 75vw;
    }
  }
  .alone {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
