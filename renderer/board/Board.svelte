<script lang="ts">
  import { isBlank } from '../keys/draft';
  import type { Scene } from '../keys/prompt';
  import Moment from '../moments/Moment.svelte';
  import type { Screen } from '../screen.svelte';
  import SheetPanel from '../sheets/SheetPanel.svelte';
  import Dialog from './Dialog.svelte';
  import Hints from './Hints.svelte';
  import { LEAST } from './layout';
  import Masthead from './Masthead.svelte';
  import Seats from './Seats.svelte';
  import { storyOf } from './story';
  import StoryLine from './StoryLine.svelte';
  import Welcome from './Welcome.svelte';

  /** `inset` is the board as the console shows it, where the keys and their dialogs have a panel of their own. */
  const { screen, scene, inset = false }: { screen: Screen; scene: Scene; inset?: boolean } = $props();

  let width = $state(0);
  let height = $state(0);

  const { pad, link, moments } = $derived(screen);
  const { view, text } = $derived(scene);
  const unit = $derived(Math.min(width, height) / 100);
  const prompt = $derived(pad.promptAt(scene));
  const echo = $derived(
    link.echo?.rev === view.rev && pad.dialogs.length === 0 && isBlank(scene.draft) ? link.echo : null,
  );
  const sheet = $derived(prompt.sheet ?? echo?.sheet);
  const game = $derived(view.phase === 'idle' ? null : { ...scene, view, draft: echo?.draft ?? scene.draft });
  const title = $derived(link.known?.venue.demo ? `${text.board.title} · ${text.board.demo}` : text.board.title);
  const remark = $derived(
    link.trouble
      ? { text: text.board.offline, refusal: true }
      : (pad.remark ?? (echo?.refusal ? { text: echo.refusal, refusal: true } : null)),
  );
</script>

<div
  class={['board', { squat: width < height * 1.6, narrow: width < height * 1.2 }]}
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--unit="{unit}px"
  style:--wide="{width}px"
  style:--tall="{height}px"
  style:--least="{unit * LEAST.text * 1.005}px"
>
  {#if game}<Masthead scene={game} {unit} {title} />{/if}
  <div class="table">
    {#if game}<Seats scene={game} {unit} events={moments.events} />{:else}<Welcome {text} {title} />{/if}
    {#if sheet}<SheetPanel
        {sheet}
        {scene}
        {link}
      />{:else if prompt.question === true || (!inset && pad.dialogs.length > 0)}<Dialog {prompt} {pad} />{/if}
    {#if moments.current}{#key moments.current}<Moment moment={moments.current} />{/key}{/if}
  </div>
  <StoryLine story={game ? storyOf(game) : {}} {remark} {unit} />
  {#if !inset}<Hints
      prompt={pad.dialogs.length > 0 && !prompt.sheet
        ? { ...prompt, choices: prompt.choices.filter(({ die, key }) => die ?? key === '.') }
        : prompt}
      {scene}
    />{/if}
</div>

<style>
  .board {
    display: flex;
    flex-direction: column;
    gap: calc(var(--unit) * 0.6);
    width: 100%;
    height: 100%;
    /* A TV's overscan takes up to 3% of each side. */
    padding: calc(var(--tall) * 0.031) 3.1%;
    contain: strict;
    background: radial-gradient(120% 90% at 50% 0, var(--felt), var(--night));
    user-select: none;
  }
  .table :global(.overlay) {
    position: absolute;
    z-index: 1;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: calc(var(--unit) * 2) calc(var(--unit) * 3);
    border: calc(var(--unit) * 0.2) solid var(--line);
    border-radius: calc(var(--unit) * 1.5);
    background: #0c1d14;
  }
  .table {
    position: relative;
    flex: 1;
    min-height: 0;
  }
</style>
