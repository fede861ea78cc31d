<script lang="ts">
  import { foldName } from '../../../engine/names';
  import type { Text } from '../../../text';

  interface Props {
    /** Sorted by recent games played, most first. */
    regulars: readonly string[];
    seated: readonly string[];
    text: Text;
    /** False under a heading that already says so. */
    captioned?: boolean;
    onpick: (name: string) => void;
  }

  const { regulars, seated, text, captioned = true, onpick }: Props = $props();

  const BATCH = 12;

  let shown = $state(BATCH);

  const taken = $derived(seated.map(foldName));

  /** After a click, Enter should start the game and not press the button again. */
  function pick(name: string, { detail: clicks, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void {
    if (clicks > 0) currentTarget.blur();
    onpick(name);
  }
</script>

<div class="row centred" role="group" aria-label={text.regulars.title}>
  {#if captioned}<span aria-hidden="true">{text.regulars.title}</span>{/if}
  {#each regulars.slice(0, shown) as name, at (at)}
    <button
      class="button"
      type="button"
      aria-pressed={taken.includes(foldName(name))}
      onclick={(click) => pick(name, click)}
    >
      <bdi>{name}</bdi>
    </button>
  {/each}
  {#if regulars.length > shown}
    <button class="button more" type="button" onclick={() => (shown *= 2)}>{text.keys.more}</button>
  {/if}
</div>

<style>
  div {
    overflow-wrap: anywhere;
  }
  span {
    margin-right: 0.4rem;
  }
  .more {
    background: none;
    box-shadow: inset 0 0 0 2px var(--line);
  }
</style>
