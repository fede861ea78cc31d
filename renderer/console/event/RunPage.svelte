<script lang="ts">
  import { Fetched } from '../../link/fetched.svelte';
  import type { Scene } from '../../link/scene';
  import type { Screen } from '../../screen.svelte';
  import FormPage from '../../ui/FormPage.svelte';
  import Consent from './Consent.svelte';
  import { Orders } from './orders.svelte';
  import PlanForm from './plan/PlanForm.svelte';
  import Schedule from './plan/Schedule.svelte';
  import RollOff from './round/RollOff.svelte';
  import Rounds from './round/Rounds.svelte';
  import Steps from './Steps.svelte';
  import TvPicker from './TvPicker.svelte';

  interface Props {
    screen: Screen;
    scene: Scene;
    onpick: (page: 'game' | 'entrants') => void;
  }

  const { screen, scene, onpick }: Props = $props();

  const { link } = $derived(screen);
  const tournament = new Fetched(() => link, 'tournament');
  const orders = $derived(new Orders(link));

  let replanning = $state(false);

  const view = $derived(tournament.value?.view);
  const text = $derived(view ? scene.text.under({ rules: view.plan.rules }) : scene.text);
  const { organiser } = $derived(text);

  async function score(table: number): Promise<void> {
    await screen.switchTo(table);
    onpick('game');
  }
</script>

<FormPage title={organiser.run} remark={orders.remark}>
  {#if view && scene.venue.event}
    <div class="card">
      <h2><bdi>{view.plan.title}</bdi> · {text.event.stage(scene.venue.event)}</h2>
      <Steps {view} {orders} {text} onentrants={() => onpick('entrants')} onreplan={() => (replanning = !replanning)} />
      {#if replanning && view.may.plan}
        <PlanForm {scene} {orders} {view} ondone={() => (replanning = false)} />
      {/if}
      {#each view.ties as tie (JSON.stringify(tie))}<RollOff {tie} {orders} {text} />{/each}
      {#if view.rounds.length > 0}
        {#key view.rounds.length}<Rounds {link} {view} {orders} {text} onscore={score} />{/key}
      {/if}
      <Schedule {view} {text} />
    </div>
  {:else if tournament.value}
    <div class="card">
      <h2>{organiser.plan}</h2>
      <PlanForm {scene} {orders} view={view ?? null} ondone={() => onpick('entrants')} />
    </div>
  {/if}
  {#if tournament.value}<div class="card tv"><TvPicker calls={orders} {scene} /></div>{/if}
  {#if orders.question}<Consent question={orders.question} {text} />{/if}
</FormPage>

<style>
  .tv > :global(.setting) {
    border: 0;
  }
</style>
