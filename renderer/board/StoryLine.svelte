<script lang="ts">
  import type { Remark } from '../keys/remarks.svelte';
  import { emsWide } from '../ui/measure.svelte';
  import { LEAST } from './layout';
  import type { Story } from './story';

  const { story, remark, unit }: { story: Story; remark: Remark | null; unit: number } = $props();

  let room = $state(0);

  const told = $derived(remark?.text ?? [story.news, story.next, story.odds].join(' '));
  const size = $derived(Math.max(unit * LEAST.text * 1.005, Math.min(unit * 4.8, (room - unit * 4) / emsWide(told))));
</script>

<div class={{ refusal: remark?.refusal }} bind:clientWidth={room} style:font-size="{size}px">
  <p class={{ unseen: remark }} role="status">
    <b>{story.news ?? ''}</b>
    {story.next ?? ''} <span>{story.odds ?? ''}</span>
  </p>
  <p role="alert">{remark?.text ?? ''}</p>
</div>

<style>
  div {
    position: relative;
    z-index: 3;
    display: grid;
    align-content: center;
    height: calc(var(--unit) * 6.2);
    border-radius: var(--unit);
    font-weight: 700;
    line-height: 1;
  }
  :global(.narrow) div {
    height: calc(var(--unit) * 10);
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
