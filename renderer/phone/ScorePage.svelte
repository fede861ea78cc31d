<script lang="ts">
  import Board from '../board/Board.svelte';
  import { BLANK } from '../keys/draft';
  import Panel from '../keys/Panel.svelte';
  import { withStorage, type PhonePairing } from '../link/pairing.svelte';
  import type { Scene } from '../link/scene';
  import type { Screen } from '../screen.svelte';
  import CodeForm from './CodeForm.svelte';
  import { namesPrompt } from './names';
  import TapPanel from './TapPanel.svelte';

  const { screen, scene, pairing }: { screen: Screen; scene: Scene; pairing: PhonePairing } = $props();

  const STORED_AS = 'knobel-panel';

  let byDice = $state(withStorage((storage) => storage.getItem(STORED_AS)) === 'dice');

  const { link, pad } = $derived(screen);
  const { text } = $derived(scene);
  const prompt = $derived(pad.promptAt(scene));
  // A sheet, dice or a name field need the board and the full panel, whichever the phone prefers.
  const buttonsOnly = $derived(!byDice && !prompt.sheet && !prompt.dice && !prompt.field);

  $effect.pre(() => (byDice ? undefined : pad.coverWith(namesPrompt)));

  function switchPanel(): void {
    pad.act({ back: 'all' });
    pad.act({ draft: BLANK });
    byDice = !byDice;
    withStorage((storage) => storage.setItem(STORED_AS, byDice ? 'dice' : 'names'));
  }
</script>

{#if scene.role === 'watcher'}
  <CodeForm {pairing} {text} trouble={link.failure} />
{:else}
  <main class={{ buttonsOnly }}>
    <!-- Without this, a failed code would silently leave the phone at its old table. -->
    {#if pairing.failure}
      <button class="alarm" onclick={() => pairing.dismiss()}>{text.failure(pairing.failure)}</button>
    {/if}
    {#if buttonsOnly}
      <TapPanel {pad} {scene} {prompt} onswitch={switchPanel} />
    {:else}
      <div class="above">
        {#if byDice}<button class="button" onclick={switchPanel}>{text.sharing.toNames}</button>{/if}
        <div class="board"><Board {screen} {scene} inset /></div>
      </div>
      <fieldset disabled={link.failure !== null}><Panel {pad} {scene} modes={false} thumb /></fieldset>
    {/if}
  </main>
{/if}

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) min(23.5rem, 58vh) / minmax(0, 1fr);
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
  main.buttonsOnly {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .above {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .above > .button {
    justify-content: center;
    border-radius: 0;
  }
  .board {
    grid-row: 2;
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
