<script lang="ts">
  import type { Choice, Prompt, Scene } from '../keys/prompt';
  import KeyCap from '../ui/KeyCap.svelte';

  /** `drawn` says that the prompt's own choices are on the board already, as a dialog. */
  const { prompt, scene, drawn }: { prompt: Prompt; scene: Scene; drawn: boolean } = $props();

  function hintFor(choice: Choice, offered: readonly Choice[]): { key: string; label: string } {
    if (!choice.group) return choice;
    const keys = offered.filter(({ group }) => group === choice.group).map(({ key }) => key);
    return {
      key: keys.length > 3 ? `${choice.key}–${keys.at(-1) ?? ''}` : keys.join(' '),
      label: choice.group,
    };
  }

  const hints = $derived.by(() => {
    const offered = prompt.choices.filter(({ hidden, die, always }) => !hidden && (!drawn || (die ?? always)));
    return offered
      .filter(({ group }, at) => !group || offered[at - 1]?.group !== group)
      .map((choice) => hintFor(choice, offered));
  });
</script>

<ul aria-label={scene.text.board.keysNow}>
  {#each hints as { key, label } (key)}
    <li class={{ yields: key === '-' }}><KeyCap {key} /><span>{label}</span></li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.15em 0.8em;
    height: 1.2em;
    color: var(--muted);
    font-size: var(--least);
  }
  :global(.squat) ul {
    height: 2.55em;
  }
  li {
    display: flex;
    gap: 0.3em;
    white-space: nowrap;
  }
  /* Undo names what it takes back, in whatever room is left. */
  .yields {
    flex: 1 0 4em;
    min-width: 0;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
