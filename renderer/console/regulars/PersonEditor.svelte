<script lang="ts">
  import { reveal } from '../../ui/reveal';
  import Setting from '../../ui/Setting.svelte';
  import type { PersonEditing } from './editing';
  import Erase from './Erase.svelte';
  import Merge from './Merge.svelte';

  const { person, text, changes, search }: PersonEditing = $props();

  // Derived separately, so that refetching the roster doesn't wipe what is being typed.
  const { name: keptName, team: keptTeam, sayAs: keptSaying } = $derived(person);
  let name = $derived(keptName);
  let team = $derived(keptTeam ?? '');
  let sayAs = $derived(keptSaying ?? '');

  const { regulars } = $derived(text);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void changes.save(person, name, team, sayAs);
  }
</script>

<div role="group" aria-label={person.name} {@attach reveal}>
  <form class="row" {onsubmit}>
    <label class="labelled">
      {regulars.name}<input class="field" dir="auto" autocomplete="off" bind:value={name} />
    </label>
    <label class="labelled">
      {regulars.team}
      <input class="field" dir="auto" autocomplete="off" placeholder={regulars.noTeam} bind:value={team} />
    </label>
    {#if changes.hasCaller}
      <label class="labelled">
        {text.caller.sayAs}<input class="field" dir="auto" autocomplete="off" placeholder={name} bind:value={sayAs} />
      </label>
    {/if}
    <button class="button main">{regulars.save}</button>
  </form>
  <Merge {person} {text} {changes} {search} />
  {#each person.aliases as alias (alias.id)}
    <Setting label={alias.name} about={regulars.spellingAbout}>
      <button class="button" aria-label="{regulars.separate}: {alias.name}" onclick={() => changes.separate(alias)}>
        {regulars.separate}
      </button>
    </Setting>
  {/each}
  <Setting label={regulars.retiring} about={regulars.retireAbout}>
    <button class="button" onclick={() => changes.retire(person, !person.retired)}>
      {person.retired ? regulars.bringBack : regulars.retire}
    </button>
  </Setting>
  <Erase {person} {text} {changes} />
</div>

<style>
  @media (max-width: 1099px) {
    div {
      margin-bottom: 0.8rem;
      padding: 0.2rem 0.8rem;
      border-radius: 0.5rem;
      background: var(--night);
    }
  }
  form {
    padding: 0.5rem 0 0.8rem;
  }
  label {
    flex: 1 1 12rem;
  }
</style>
