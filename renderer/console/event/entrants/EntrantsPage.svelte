<script lang="ts">
  import { nameFault, tidyName } from '../../../../engine/names';
  import type { Entrant } from '../../../../engine/tournament/tournament';
  import { Fetched } from '../../../link/fetched.svelte';
  import type { Link } from '../../../link/link.svelte';
  import type { Scene } from '../../../link/scene';
  import FormPage from '../../../ui/FormPage.svelte';
  import Import from '../../regulars/Import.svelte';
  import Consent from '../Consent.svelte';
  import { Orders } from '../orders.svelte';
  import EntrantList from './EntrantList.svelte';
  import FromRoster from './FromRoster.svelte';

  const { link, scene, ondone }: { link: Link; scene: Scene; ondone: () => void } = $props();

  const tournament = new Fetched(() => link, 'tournament');
  const orders = $derived(new Orders(link));

  let name = $state('');
  let team = $state('');
  let nameField = $state<HTMLElement>();

  const { text, venue } = $derived(scene);
  const { organiser, event } = $derived(text);
  const view = $derived(venue.event && tournament.value?.view);

  /** If no team is given, a regular's saved team is used. */
  function enter(people: readonly (Pick<Entrant, 'name'> & Partial<Pick<Entrant, 'team'>>)[]): Promise<boolean> {
    return orders.propose({ type: 'enter', people: people.map((each) => ({ name: each.name, team: each.team })) });
  }

  async function onsubmit(submit: SubmitEvent): Promise<void> {
    submit.preventDefault();
    const typed = { name: tidyName(name), team: tidyName(team) || undefined };
    for (const each of [typed.name, typed.team]) {
      const fault = each !== undefined && nameFault(each);
      if (!fault) continue;
      orders.complain(text.console.badName(each, fault));
      return;
    }
    // The team stays, since teams sign up together.
    if (await enter([typed])) name = '';
    nameField?.focus();
  }
</script>

<FormPage title={organiser.entrants} remark={orders.remark}>
  {#if view}
    <div class="card">
      <div class="row top">
        <h2>{event.entered(view.entrants.filter(({ left }) => left === null).length)}</h2>
        <button class={['button', { main: view.schedule.length > 0 }]} onclick={ondone}>{organiser.onward}</button>
      </div>
      {#if view.may.enter}
        <form class="row" {onsubmit}>
          <label class="labelled">
            {event.columns.name}<input
              class="field"
              dir="auto"
              required
              autocomplete="off"
              bind:value={name}
              bind:this={nameField}
            />
          </label>
          <label class="labelled">{event.columns.team}<input class="field" dir="auto" bind:value={team} /></label>
          <button class="button">{organiser.enter}</button>
        </form>
        <p>{view.rounds[0]?.started ? organiser.lateAbout : organiser.enterAbout}</p>
        <FromRoster {link} {text} entrants={view.entrants} typed={name} onenter={enter} />
      {/if}
      <EntrantList {view} {orders} {text} onenter={enter} />
    </div>
    {#if view.may.enter}<Import {link} onimport={enter} />{/if}
  {:else if tournament.value}
    <div class="card row top">
      <h2>{text.failure({ code: 'tournament', why: 'none-open' })}</h2>
      <button class="button main" onclick={ondone}>{organiser.onward}</button>
    </div>
  {/if}
  {#if orders.question}<Consent question={orders.question} {text} />{/if}
</FormPage>

<style>
  .top {
    align-items: center;
    justify-content: space-between;
    padding-block: 0.5em;
  }
  label {
    flex: 1 1 10rem;
  }
  p {
    padding: 0.3rem 0 0.6rem;
    color: var(--muted);
    font-size: 0.95em;
  }
</style>
