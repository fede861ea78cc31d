<script lang="ts">
  import type { Snippet } from 'svelte';
  import { firstFit } from './first-fit';
  import { LEAST } from './least';

  /** Uses the largest font size that fits, from `largest` board units down to the board's minimum. */
  const { largest, children }: { largest: number; children: Snippet } = $props();

  const STEP = 0.94;

  function shrink(content: HTMLElement): () => void {
    const room = content.parentElement ?? content;
    const setSize = (step: number): void => {
      content.style.fontSize = `max(var(--least), var(--unit) * ${largest * STEP ** step})`;
    };
    const fits = (step: number): boolean => {
      setSize(step);
      return content.offsetHeight <= room.offsetHeight;
    };
    const fit = (): void => setSize(firstFit(Math.ceil(Math.log(LEAST.text / largest) / Math.log(STEP)), fits));
    const [resized, reworded] = [new ResizeObserver(fit), new MutationObserver(fit)];
    resized.observe(room);
    reworded.observe(content, { subtree: true, childList: true, characterData: true });
    document.fonts.addEventListener('loadingdone', fit);
    fit();
    return () => {
      resized.disconnect();
      reworded.disconnect();
      document.fonts.removeEventListener('loadingdone', fit);
    };
  }
</script>

<div class="room"><div class="content" {@attach shrink}>{@render children()}</div></div>

<style>
  .room {
    flex: 1;
    align-self: stretch;
    min-height: 0;
    contain: size;
  }
  .content {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--gap, 0);
    min-height: 100%;
    overflow-wrap: anywhere;
  }
</style>
