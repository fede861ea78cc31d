<script lang="ts">
  import type { TableView } from '../../engine/view';
  import type { Remark } from '../link/form-calls.svelte';
  import { abridge } from '../ui/abridge';
  import { leastSize } from '../ui/least';
  import { emsWide } from '../ui/measure.svelte';
  import { linesOf } from '../ui/wrap';
  import type { Commentary } from './story';

  const { story, remark, view, unit }: { story: Commentary; remark: Remark | null; view: TableView; unit: number } =
    $props();

  /** Lines break between words, so they are never quite full. */
  const FULL = 0.88;
  /** Names are shortened once the story exceeds this share of its space, to keep the font large. */
  const EASY = 0.55;
  /** In units. There are few, since each new size has its letters drawn afresh. */
  const SIZES = [4.8, 4.2, 3.7, 3.25];
  const LINE_HEIGHT = 1.04;

  // The box's size depends only on the screen's.
  let width = $state(0);
  let height = $state(0);

  const least = $derived(leastSize('text', unit));
  const ems = $derived((width / least) * Math.floor(height / least) * FULL);
  const whole = $derived([story.news, story.next, story.odds].join(' '));
  const tell = (part = ''): string => abridge(part, view, ems * EASY, whole);
  const news = $derived(tell(story.news));
  const next = $derived(tell(story.next));
  // Drop the odds if the text doesn't fit even with shortened names.
  const odds = $derived(story.odds && emsWide(tell(whole)) <= ems ? story.odds : '');
  const said = $derived(remark ? abridge(remark.text, view, ems * EASY) : '');

  const size = $derived.by(() => {
    const words = remark ? said.split(' ') : [...`${news} ${next}`.split(' '), odds].filter(Boolean);
    const room = width - unit * (remark?.refusal ? 3.5 : 0.5);
    const fits = (each: number): boolean => linesOf(words, room / each) * each * LINE_HEIGHT <= height;
    return SIZES.map((each) => each * unit).find(fits) ?? least;
  });
</script>

<div
  class={['story', { refusal: remark?.refusal }]}
  style:font-size="{size}px"
  style:line-height={LINE_HEIGHT}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  <p class={{ unseen: remark }} role="status"><b>{news}</b> {next} <span>{odds}</span></p>
  <p role="alert">{said}</p>
</div>

<style>
  .story {
    display: flex;
    flex: none;
    flex-direction: column;
    justify-content: center;
    contain: size layout;
    height: calc(var(--unit) * 6.8);
    border-radius: var(--unit);
    font-weight: 700;
    overflow-wrap: anywhere;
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
