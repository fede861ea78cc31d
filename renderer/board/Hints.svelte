<script lang="ts">
  import type { TableView } from '../../engine/view';
  import type { Choice, Prompt } from '../keys/prompt';
  import type { Scene } from '../link/scene';
  import { abridge } from '../ui/abridge';
  import KeyCap from '../ui/KeyCap.svelte';
  import { afterPaint } from './after-paint';

  interface Hint {
    readonly key: string;
    readonly label: string;
    readonly yields: boolean;
  }

  interface Props {
    prompt: Prompt;
    scene: Scene;
    /** The board already shows the prompt's choices as a dialog. */
    drawn: boolean;
    /** The table waits for an answer or a new game, so the keys show even if nobody types. */
    needed: boolean;
    /** The count of keys pressed on this screen. */
    touches: number;
  }

  const { prompt, scene, drawn, needed, touches }: Props = $props();

  /** A little longer than digits stay pending. */
  const LINGER_MS = 12_000;
  const LONG_LABEL = 28;
  /** The width a hint is sure to get. Long names are shortened to fit, so the hand after them stays visible. */
  const SURE_EMS = 9;

  function hintFor(choice: Choice, offered: readonly Choice[]): { key: string; label: string } {
    if (!choice.group) return choice;
    const keys = offered.filter(({ group }) => group === choice.group).map(({ key }) => key);
    return {
      key: keys.length > 3 ? `${choice.key}–${keys.at(-1) ?? ''}` : keys.join(' '),
      label: choice.group,
    };
  }

  let typing = $state(false);
  $effect(() => {
    typing = touches > 0;
    const timer = setTimeout(() => (typing = false), LINGER_MS);
    return () => clearTimeout(timer);
  });

  function hintsFor({ choices }: Prompt, view: TableView, onlyGeneral: boolean): Hint[] {
    const offered = choices.filter(({ hidden, die, always }) => !hidden && (!onlyGeneral || (die ?? always)));
    // A table that is scored by its legs wants that key before the dice.
    if (view.phase !== 'idle' && view.depth === 'legs')
      offered.sort((a, b) => Number(b.main ?? 0) - Number(a.main ?? 0));
    return offered
      .filter(({ group }, at) => !group || offered[at - 1]?.group !== group)
      .map((choice) => hintFor(choice, offered))
      .map(({ key, label }) => ({
        key,
        label: abridge(label, view, SURE_EMS),
        yields: key === '-' || label.length > LONG_LABEL,
      }));
  }

  // The legend follows a frame late. It spans the board, and without a GPU all between it and a changed seat is copied.
  let hints = $state.raw<readonly Hint[]>([]);
  $effect(() => {
    const [shown, now] = [typing || needed, [prompt, scene.view, drawn] as const];
    return afterPaint(() => (hints = shown ? hintsFor(...now) : []));
  });
</script>

<ul aria-label={scene.text.board.keysNow}>
  {#each hints as { key, label, yields } (key)}
    <li class={{ yields }}>
      <KeyCap {key} /><span class="shortened">{label}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: none;
    contain: size layout;
    align-content: flex-start;
    gap: 0.15em 0.7em;
    height: 1.3em;
    color: var(--muted);
    font-size: var(--least);
  }
  :global(.squat) ul {
    flex-wrap: wrap;
    height: 2.65em;
  }
  :global(.tall) ul {
    height: 4em;
  }
  li {
    display: flex;
    flex: none;
    gap: 0.3em;
    white-space: nowrap;
  }
  /* Long hints, such as undo and forfeits, share the remaining width. */
  .yields {
    flex: 1 1 9em;
    min-width: 0;
    max-width: max-content;
  }
  span {
    min-width: 0;
  }
</style>
