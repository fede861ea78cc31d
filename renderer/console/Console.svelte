<script lang="ts">
  import icon from '../../resources/icon.svg';
  import Board from '../board/Board.svelte';
  import { ENTRY_MODES } from '../keys/menu';
  import type { Scene } from '../keys/prompt';
  import type { Screen } from '../screen.svelte';
  import Panel from './Panel.svelte';
  import Setup from './Setup.svelte';

  const { screen, scene }: { screen: Screen; scene: Scene } = $props();

  /** The `rev` at which "New game" was pressed. The form gives way to the game at the next command. */
  let settingUpAt = $state<number | null>(null);

  const { pad, link } = $derived(screen);
  const { view, text } = $derived(scene);
  const idle = $derived(view.phase === 'idle');
  const settingUp = $derived(idle || settingUpAt === view.rev);
  const notices = $derived(link.known?.venue.notices ?? []);
</script>

<header>
  <span class="brand"><img src={icon} alt="" />{text.board.title}</span>
  {#if !settingUp}
    <div role="group" aria-label={text.keys.askMode}>
      {#each ENTRY_MODES as mode (mode)}
        <button
          class="button"
          aria-pressed={mode === scene.mode}
          onclick={() => {
            pad.act({ mode });
          }}
        >
          {text.keys.modes[mode]}
        </button>
      {/each}
    </div>
    <button
      class="button"
      onclick={() => {
        pad.act({ back: 'all' });
        settingUpAt = view.rev;
      }}
    >
      {text.keys.newGame}
    </button>
  {/if}
  <a class="button" href="/board?table={link.table}" target="_blank">{text.desk.openBoard}</a>
</header>

<main>
  {#if notices.length > 0}
    <div class="alarm notices" role="alert">
      <p>{notices.map(text.notice).join(' ')}</p>
      <button class="button" onclick={() => link.call('dismissNotices', {})}>{text.desk.dismiss}</button>
    </div>
  {/if}
  <div class={['work', { alone: settingUp && pad.dialogs.length === 0 }]}>
    {#if settingUp}
      <h1 class="unseen">{text.board.title}</h1>
      <Setup {pad} {scene} onclose={idle ? undefined : () => (settingUpAt = null)} />
    {:else}
      <div class="inset"><Board {screen} {scene} inset /></div>
    {/if}
    {#if !settingUp || pad.dialogs.length > 0}<Panel {pad} {scene} />{/if}
  </div>
</main>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 0.6rem;
    padding: 0.5rem 0.6rem;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-right: auto;
    font-size: 1.5rem;
    font-weight: 700;
  }
  img {
    height: 2rem;
  }
  [role='group'] {
    display: flex;
    border-radius: 0.45em;
    background: var(--raised);
  }
  [aria-pressed='true'] {
    background: var(--cream);
    color: var(--night);
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.6rem;
    min-height: 0;
    padding: 0 0.6rem 0.6rem;
  }
  .notices {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
  }
  .notices button {
    flex: none;
  }
  .work {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 19rem;
    gap: 0.6rem;
    min-height: 0;
    overflow-y: auto;
  }
  .inset {
    overflow: hidden;
    border-radius: 0.6rem;
  }
  @media (max-width: 800px) {
    .work {
      grid-template: minmax(70vw, auto) max-content / minmax(0, 1fr);
    }
  }
  .alone {
    grid-template: auto / minmax(0, 1fr);
  }
</style>
