<script lang="ts">
  import { untrack } from 'svelte';
  import { bestOption } from '../../engine/odds/options';
  import Dialog from '../board/Dialog.svelte';
  import Guide from '../board/sheets/Guide.svelte';
  import { keyOf } from '../keys/key';
  import { Fetched } from '../link/fetched.svelte';
  import type { Scene } from '../link/scene';
  import type { Screen } from '../screen.svelte';
  import Frame from '../ui/Frame.svelte';
  import Buttons from './Buttons.svelte';
  import { coachLines } from './coach';
  import Coach from './Coach.svelte';
  import Ending from './Ending.svelte';
  import Letters from './Letters.svelte';
  import Lobby from './Lobby.svelte';
  import Players from './Players.svelte';
  import { SPACE, walkUpPrompt } from './prompts';
  import Rest from './Rest.svelte';
  import { walkUpGame } from './start';
  import Tray from './Tray.svelte';
  import { Visit } from './visit.svelte';
  import { visitorsGame } from './visitors-game';

  const { screen, scene }: { screen: Screen; scene: Scene } = $props();

  const { pad, link, moments } = $derived(screen);
  const { view, table, text } = $derived(scene);
  const visit = new Visit(untrack(() => scene.view));
  const review = new Fetched(
    () => link,
    'review',
    () => ({ table }),
  );

  const own = $derived(visitorsGame(view));
  const game = $derived(own && { ...scene, view: own });
  const stage = $derived(game || visit.stage === 'lobby' || visit.stage === 'guide' ? visit.stage : 'rest');
  const prompt = $derived(pad.promptAt(scene));
  const next = $derived(walkUpGame(scene, visit.friends));
  const coached = $derived(game?.view.round === 1 && !game.view.computersMove ? game.view : null);
  const advice = $derived(coached && bestOption(coached));
  const remark = $derived(link.failure ? { text: text.board.offline, refusal: true } : pad.remark);
  const lines = $derived(
    view.phase !== 'idle' && stage === 'game' && !visit.asked ? coachLines(view, text, advice) : [],
  );
  const running = $derived(stage === 'game' && view.phase !== 'over');
  const activity = $derived(stage === 'rest' ? null : `${view.rev} ${screen.touches}`);

  $effect(() => pad.coverWith((now) => walkUpPrompt(now, visit, Boolean(review.value?.best?.place))));
  $effect(() => (activity === null ? undefined : visit.wait(running)));
  // A visitor's entry shows the game, also when it is made on another screen.
  $effect(() => {
    let { rev } = untrack(() => view);
    return link.listen(({ table: now }) => {
      const byComputer = now.players.some(({ name, computer }) => computer && name === now.undo?.name);
      if (now.rev !== rev && visitorsGame(now) && !byComputer) visit.go('game');
      rev = now.rev;
    });
  });

  /** The pad knows only its own keys, and here every key counts. */
  function onkeydown(event: KeyboardEvent): void {
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey || /^(Shift|F\d+)$/.test(event.key);
    if (keyOf(event) !== null || isShortcut) return;
    event.preventDefault();
    if (!event.repeat) pad.press(event.key === ' ' ? SPACE : 'Other', event.timeStamp);
  }
</script>

<svelte:window {onkeydown} />

<Frame place={null} accent={scene.venue.preferences.accent}>
  {#snippet children(unit: number)}
    <div
      class="stage"
      data-walk-up={visit.asked ? 'asked' : stage}
      data-rev={view.rev}
      data-over={view.phase === 'over' || undefined}
    >
      {#if stage === 'rest'}
        <Rest {screen} {scene} />
      {:else if stage === 'lobby'}
        <Lobby title={prompt.title} game={next} text={text.under(next)} />
      {:else if stage === 'guide'}
        <div class="overlay" data-sheet="guide">
          <Guide text={text.under(next)} switches={next.switches} page={visit.page} />
        </div>
      {:else if stage === 'letters'}
        <Letters {visit} {pad} {text} />
      {:else if game}
        <div class="table">
          <div class="felt">
            <Tray scene={game} {pad} {advice} events={moments.events} />
            {#if view.phase === 'over' && review.value}<Ending scene={game} review={review.value} />{/if}
          </div>
          <Players scene={game} {unit} />
        </div>
      {/if}
      {#if visit.asked}
        <h1 class="overlay asked">{text.walkUp.stillThere}</h1>
      {:else if pad.dialogs.length > 0}
        <Dialog {prompt} {pad} {view} rivals={[]} />
      {/if}
    </div>
    {#if stage === 'game' || remark}<Coach {lines} {remark} />{/if}
    {#if stage !== 'rest'}<Buttons
        {prompt}
        {pad}
        advice={visit.asked || stage !== 'game' ? null : advice}
        shown={scene.role !== 'watcher'}
      />{/if}
  {/snippet}
</Frame>

<style>
  .stage {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
    contain: size layout;
    line-height: 1.05;
  }
  .stage :global(.overlay) {
    position: absolute;
    z-index: 1;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: calc(var(--unit) * 2) calc(var(--unit) * 3);
    border-radius: calc(var(--unit) * 2);
    background: #0c1d14;
  }
  [data-sheet] :global(h2) {
    font-size: calc(var(--unit) * 7);
  }
  .table {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
    gap: calc(var(--unit) * 2);
  }
  :global(.narrow) .table {
    grid-template: minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr);
  }
  .felt {
    position: relative;
    display: flex;
    border-radius: calc(var(--unit) * 2);
    background: var(--felt);
  }
  .asked {
    align-items: center;
    justify-content: center;
    color: var(--accent);
    font-size: calc(var(--unit) * 12);
    text-align: center;
  }
</style>
