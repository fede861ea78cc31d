<script lang="ts">
  import type { Scene } from '../keys/prompt';
  import Moment from '../moments/Moment.svelte';
  import type { Screen } from '../screen.svelte';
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
  const game = $derived(view.phase === 'idle' ? null : { ...scene, view });
  const title = $derived(link.known?.venue.demo ? `${text.board.title} · ${text.board.demo}` : text.board.title);
  const remark = $derived(link.trouble ? { text: text.board.offline, refusal: true } : pad.remark);
</script>

<div
  class={['board', { squat: width < height * 1.6, narrow: width < height * 1.2 }]}
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--unit="{unit}px"
  style:--tall="{height}px"
  style:--least="{unit * LEAST.text * 1.005}px"
>
  {#if game}<Masthead scene={game} {unit} {title} />{/if}
  <div class="table">
    {#if game}<Seats scene={game} {unit} />{:else}<Welcome {text} {title} />{/if}
    {#if !inset && (prompt.question || pad.dialogs.length > 0)}<Dialog
        {prompt}
        prefix={pad.prefix}
        act={pad.act}
      />{/if}
    {#if moments.current}{#key moments.current}<Moment moment={moments.current} />{/key}{/if}
  </div>
  <StoryLine story={game ? storyOf(game.view, text) : {}} {remark} {unit} />
  {#if !inset}<Hints
      prompt={pad.dialogs.length > 0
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
  .table {
    position: relative;
    flex: 1;
    min-height: 0;
  }
</style>
