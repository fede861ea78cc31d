<script lang="ts">
  import type { TableView } from '../../engine/view';
  import type { Remark } from '../link/form-calls.svelte';
  import { abridge } from '../ui/abridge';
  import { leastSize } from '../ui/least';
  import { emsWide } from '../ui/measure.svelte';
  import Shrink from '../ui/Shrink.svelte';
  import type { Commentary } from './story';

  const { story, remark, view, unit }: { story: Commentary; remark: Remark | null; view: TableView; unit: number } =
    $props();

  /** Lines break between words, so they are never quite full. */
  const FULL = 0.88;
  /** Names are shortened once the story exceeds this share of its space, to keep the font large. */
  const EASY = 0.55;

  let width = $state(0);
  let height = $state(0);

  const least = $derived(leastSize('text', unit));
  const ems = $derived((width / least) * Math.floor(height / least) * FULL);
  const whole = $derived([story.news, story.next, story.odds].join(' '));
  const tell = (part = ''): string => abridge(part, view, ems * EASY, whole);
  // Drop the odds if the text doesn't fit even with shortened names.
  const odds = $derived(emsWide(tell(whole)) <= ems ? story.odds : '');
</script>

<div class={['story', { refusal: remark?.refusal }]} bind:offsetWidth={width} bind:offsetHeight={height}>
  <Shrink largest={4.8}>
    <p class={{ unseen: remark }} role="status">
      <b>{tell(story.news)}</b>
      {tell(story.next)} <span>{odds}</span>
    </p>
    <p role="alert">{abridge(remark?.text ?? '', view, ems * EASY)}</p>
  </Shrink>
</div>

<style>
  .story {
    position: relative;
    z-index: 3;
    display: flex;
    height: calc(var(--unit) * 6.8);
    border-radius: var(--unit);
    font-weight: 700;
    line-height: 1.04;
  }
  :global(.narrow) .story {
    height: calc(var(--unit) * 10);
  }
  :global(.tall) .story {
    height: calc(var(--unit) * 13);
  }
  b {
    color: var(--accent);
  }
  span {
    color: var(--best);
    white-space: nowrap;
  }
  .refusal {
    padding: 0 calc(var(--unit) * 1.5);
    background: var(--alarm);
    color: #fff;
  }
</style>
