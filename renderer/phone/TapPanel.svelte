<script lang="ts">
  import { storyOf } from '../board/story';
  import type { Pad } from '../keys/pad.svelte';
  import type { Choice, Prompt } from '../keys/prompt';
  import { overruling } from '../link/overruled';
  import { tableLabels, type Scene } from '../link/scene';
  import { abridge } from '../ui/abridge';
  import { tappedAgain } from '../ui/double-click';
  import NameButton from './NameButton.svelte';

  const { pad, scene, prompt, onswitch }: { pad: Pad; scene: Scene; prompt: Prompt; onswitch: () => void } = $props();

  /** Wider than the page's own guard, since a thumb wanders on buttons this large. */
  const DOUBLE_TAP_PX = 64;

  let last: MouseEvent | null = null;

  const { view, text, venue } = $derived(scene);
  const game = $derived(view.phase === 'idle' ? null : view);
  const offline = $derived(pad.link.failure !== null);
  const atRest = $derived(pad.dialogs.length === 0);

  const offered = $derived(prompt.choices.filter(({ hidden }) => !hidden));
  const answers = $derived(offered.filter(({ always }) => !always));
  const isName = ({ key, label }: Choice): boolean => view.players[Number(key) - 1]?.name === label;
  const names = $derived(answers.filter(isName));
  const numbers = $derived(answers.filter(({ label }) => !label));
  const worded = $derived(answers.filter((choice) => choice.label && !isName(choice)));

  const place = $derived([
    ...tableLabels(scene),
    ...(game && game.phase !== 'over' && game.depth !== 'legs' ? [`${text.board.bank} ${game.bank}`] : []),
  ]);
  const story = $derived.by(() => {
    if (!atRest || !game || prompt.question) return [prompt.detail, prompt.lines?.join(' · ')];
    const { news, next } = storyOf({ ...scene, view: game }, overruling(scene));
    return game.phase === 'over' ? [next] : [news];
  });
  const alarm = $derived(offline ? text.board.offline : venue.unsaved && text.machine.unsaved(venue.unsaved));
  const remark = $derived(alarm ? { text: alarm, refusal: true } : pad.remark);

  /** Every tap changes the buttons, so a second one would land on a button that wasn't there to be seen. */
  function tap(key: string, click: MouseEvent): void {
    if (tappedAgain(last, click, DOUBLE_TAP_PX) || pad.busy) return;
    last = click;
    pad.tap(key, click);
  }
</script>

<section aria-label={text.console.pad} data-rev={view.rev}>
  <header>
    <p class="place">{place.join(' · ')}</p>
    <h1>{prompt.title}</h1>
    <p role="alert" class={{ alarm: remark?.refusal }}>{remark?.text ?? ''}</p>
    <p role="status">{remark && atRest ? '' : story.filter(Boolean).join(' ')}</p>
  </header>
  <fieldset class="answers" disabled={offline}>
    {#if game && names.length > 0}
      <div class={['names', { several: names.length > 4, many: names.length > 8 }]}>
        {#each names as { key } (key)}
          {const player = $derived(game.players[Number(key) - 1])}
          {#if player}<NameButton {player} view={game} {text} onclick={(click: MouseEvent) => tap(key, click)} />{/if}
        {/each}
      </div>
    {/if}
    {#if numbers.length > 0}
      <div class={['numbers', { many: numbers.length > 9 }]}>
        {#each numbers as { key } (key)}<button class="button" onclick={(click) => tap(key, click)}>
            {key}
          </button>{/each}
      </div>
    {/if}
    {#if worded.length > 0}
      <div class={['worded', { alone: worded.length === answers.length, many: worded.length > 4 }]}>
        {#each worded as { key, label, main, chosen } (key)}
          <button class={['button', { main }]} aria-pressed={chosen} onclick={(click) => tap(key, click)}>
            {label}
          </button>
        {/each}
      </div>
    {/if}
  </fieldset>
  <fieldset class="others" disabled={offline}>
    {#each offered.filter(({ always }) => always) as { key, label } (key)}
      {const wide = $derived(key === '-' || key === '.')}
      <button class={['button', { wide }]} onclick={(click) => tap(key, click)}>
        {abridge(label, view, wide ? 10 : 5)}
      </button>
    {/each}
    {#if atRest}<button class="button" onclick={onswitch}>{text.sharing.toDice}</button>{/if}
  </fieldset>
</section>

<style>
  section {
    display: grid;
    grid-template: 'head' minmax(min(7.4rem, 15%), auto) 'answers' minmax(0, 1fr) 'others' auto / minmax(0, 1fr);
    gap: 0.6rem;
    padding: 0.6rem;
    background: var(--cloth);
    -webkit-user-select: none;
    user-select: none;
  }
  header {
    grid-area: head;
    min-height: 0;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  h1 {
    margin-bottom: 0.2rem;
    font-size: 1.8rem;
    line-height: 1.05;
  }
  header p {
    font-size: 1.1rem;
    line-height: 1.1;
  }
  .place {
    min-height: 1.1em;
    color: var(--muted);
  }
  fieldset:disabled {
    opacity: 0.35;
  }
  section :global(.button:active) {
    background: var(--line);
    color: var(--cream);
  }
  .button {
    justify-content: center;
    border-radius: 0.7rem;
    line-height: 1.05;
    text-align: center;
  }
  .answers {
    display: flex;
    flex-direction: column;
    grid-area: answers;
    gap: 0.6rem;
    min-height: 0;
    overflow-y: auto;
  }
  .answers > div {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.4rem;
  }
  .names {
    --columns: 1;
    flex: 1 0 auto;
    font-size: 2.6rem;
  }
  .names.several {
    --columns: 2;
    font-size: 2rem;
  }
  .names.many {
    --columns: 3;
    font-size: 1.3rem;
  }
  .numbers {
    --columns: 3;
    flex: 1 0 auto;
    font-size: 3rem;
  }
  .numbers.many {
    --columns: 4;
    font-size: 2rem;
  }
  .answers > .worded:not(.alone) {
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
  }
  .worded {
    --columns: 1;
    flex: none;
    font-size: 1.4rem;
    overflow-wrap: anywhere;
  }
  .worded .button {
    min-height: 4.4rem;
  }
  .worded.alone {
    margin-top: auto;
  }
  .worded.many {
    --columns: 2;
    font-size: 1.1rem;
  }
  .others {
    display: flex;
    flex-wrap: wrap;
    grid-area: others;
    gap: 0.4rem;
  }
  .others .button {
    flex: 1 1 max(30%, 5.4rem);
    padding-inline: 0.4rem;
    border: 1px solid var(--line);
    background: none;
    overflow-wrap: anywhere;
  }
  .others .wide {
    flex-basis: 100%;
    order: 1;
  }
  @media (orientation: landscape) {
    section {
      grid-template: 'head answers' minmax(0, 1fr) 'others answers' auto / minmax(0, 3fr) minmax(0, 5fr);
    }
    h1 {
      font-size: 1.5rem;
    }
    .names {
      --columns: 2;
      font-size: 2rem;
    }
    .names.several {
      --columns: 3;
      font-size: 1.5rem;
    }
    .names.many {
      --columns: 4;
      font-size: 1.15rem;
    }
    .worded .button {
      min-height: 3.4rem;
    }
  }
</style>
