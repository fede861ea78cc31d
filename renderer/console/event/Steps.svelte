<script lang="ts">
  import type { TournamentStage } from '../../../engine/tournament/progress';
  import type { TournamentView } from '../../../engine/tournament/view';
  import type { AskedOrder } from '../../../protocol/tournament';
  import type { Text } from '../../../text';
  import type { Orders } from './orders.svelte';

  interface Props {
    view: TournamentView;
    orders: Orders;
    text: Text;
    onentrants: () => void;
    onreplan: () => void;
  }

  const { view, orders, text, onentrants, onreplan }: Props = $props();

  /** The open question is dropped when the tournament moves to another stage. */
  let asked = $state.raw<{ what: 'time' | 'close'; at: TournamentStage } | null>(null);

  const { stage, may } = $derived(view);
  const { organiser } = $derived(text);
  const asking = $derived(asked?.at === stage ? asked.what : null);
  const ready = $derived(stage === 'between' || (stage === 'entries' && view.schedule.length > 0));

  function answer(order: AskedOrder): () => void {
    return () => {
      asked = null;
      void orders.propose(order);
    };
  }
</script>

{#snippet step(label: string, order: AskedOrder, main: boolean = false)}
  <button class={['button', { main }]} onclick={orders.on(order)}>{label}</button>
{/snippet}

{#snippet question(label: string, what: 'time' | 'close')}
  <button class={['button', what]} aria-expanded={asking === what} onclick={() => (asked = { what, at: stage })}>
    {label}
  </button>
{/snippet}

<div class="row">
  {#if ready}{@render step(organiser.draw, { type: 'draw' }, true)}{/if}
  {#if stage === 'entries'}
    <button class={['button', { main: !ready }]} onclick={onentrants}>
      {text.event.entered(view.entrants.length)}
    </button>
  {:else if stage === 'drawn'}
    {@render step(organiser.start, { type: 'start' }, true)}
    {@render step(organiser.drawAgain, { type: 'draw' })}
    {@render step(organiser.undraw, { type: 'undraw' })}
  {:else if stage === 'playing'}
    {@render question(organiser.callTime, 'time')}
  {:else if stage === 'decided'}
    {@render step(organiser.finish, { type: 'finish' }, true)}
  {/if}
  {#if may.resume}{@render step(organiser.resume, { type: 'resume' })}{/if}
  {#if may.unroll}{@render step(organiser.unroll, { type: 'unroll' })}{/if}
  {#if may.plan}<button class="button" onclick={onreplan}>{organiser.changePlan}</button>{/if}
  {@render question(organiser.close, 'close')}
</div>
{#if asking}
  <div class="row asking">
    {#if asking === 'time'}
      <p>{organiser.callTimeAbout}</p>
      <button class="button main" onclick={answer({ type: 'call-time', atOnce: false })}>{organiser.playOut}</button>
      <button class="button" onclick={answer({ type: 'call-time', atOnce: true })}>{organiser.stopNow}</button>
    {:else}
      <p>
        {#if stage !== 'finished'}<b>{organiser.closeEarly}</b>{/if}
        {organiser.closeAbout}
      </p>
      <button class="button main" onclick={answer({ type: 'close' })}>{organiser.reallyClose}</button>
    {/if}
    <button class="button" onclick={() => (asked = null)}>{organiser.cancel}</button>
  </div>
{/if}

<style>
  .row {
    margin-bottom: 0.6rem;
  }
  .close {
    margin-left: auto;
  }
  .asking {
    align-items: center;
    padding: 0.6rem;
    border: 2px solid var(--accent);
    border-radius: 0.5rem;
  }
  p {
    flex: 1 1 16rem;
  }
</style>
