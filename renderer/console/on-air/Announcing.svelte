<script lang="ts">
  import { ON_AIR } from '../../../protocol/limits';
  import { COUNTDOWNS } from '../../../protocol/shows';
  import type { FormCalls } from '../../link/form-calls.svelte';
  import type { Scene } from '../../link/scene';

  const { scene, calls }: { scene: Scene; calls: FormCalls } = $props();

  const { onAir: words } = $derived(scene.text);
  const { announcement, countdown } = $derived(scene.venue.onAir);

  let text = $derived(announcement);
  let to = $state<(typeof COUNTDOWNS)[number]>('start');
  let minutes = $state(10);

  function announce(event: SubmitEvent): void {
    event.preventDefault();
    void calls.call('announce', { text });
  }

  function countDown(event: SubmitEvent): void {
    event.preventDefault();
    void calls.call('countDown', { countdown: { to, minutes } });
  }
</script>

<div class="card">
  <h2>{words.onEveryScreen}</h2>
  <form class="row" onsubmit={announce}>
    <label class="labelled wide">
      {words.announcement}<input class="field" dir="auto" required maxlength={ON_AIR.letters} bind:value={text} />
    </label>
    <button class="button main">{words.putUp}</button>
    {#if announcement}<button class="button" type="button" onclick={() => calls.call('announce', { text: '' })}>
        {words.takeDown}
      </button>{/if}
  </form>
  <form class="row" onsubmit={countDown}>
    <label class="labelled">
      {words.countdown}
      <select class="field" bind:value={to}>
        {#each COUNTDOWNS as each (each)}<option value={each}>{words.countdowns[each]}</option>{/each}
      </select>
    </label>
    <label class="labelled">
      {words.minutes}<input class="field" type="number" required min="1" max={ON_AIR.minutes} bind:value={minutes} />
    </label>
    <button class="button main">{words.startCountdown}</button>
    {#if countdown && countdown.leftMs > 0}
      <button class="button" type="button" onclick={() => calls.call('countDown', { countdown: null })}>
        {words.stopCountdown}
      </button>
    {/if}
  </form>
  {#if to === 'time'}<p>{words.timeAbout}</p>{/if}
</div>

<style>
  form,
  p {
    padding-bottom: 0.8rem;
  }
  .wide {
    flex: 1 1 14rem;
  }
  [type='number'] {
    width: 5rem;
  }
  p {
    color: var(--muted);
  }
</style>
