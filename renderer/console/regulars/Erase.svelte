<script lang="ts">
  import type { Named } from '../../../engine/records/record';
  import type { Text } from '../../../text';
  import Setting from '../../ui/Setting.svelte';
  import type { RosterChanges } from './roster.svelte';

  const { person, text, changes }: { person: Named; text: Text; changes: RosterChanges } = $props();

  const id = $props.id();

  let asked = $state(false);

  const { regulars } = $derived(text);

  /** Focuses Cancel, so that a double Enter erases nobody. */
  function offerFirst(button: HTMLElement): void {
    button.focus();
  }
</script>

<Setting label={regulars.erasing} about={regulars.eraseAbout}>
  <button class="button" aria-expanded={asked} onclick={() => (asked = true)}>{regulars.erase}</button>
</Setting>
{#if asked}
  <div class="question" role="alertdialog" aria-label={regulars.askErase(person.name)} aria-describedby={id}>
    <b>{regulars.askErase(person.name)}</b>
    <ul {id}>
      {#each regulars.eraseEffects as effect (effect)}<li>{effect}</li>{/each}
    </ul>
    {#if changes.erasing === null}
      <div class="row">
        <button class="button" onclick={() => (asked = false)} {@attach offerFirst}>{regulars.cancel}</button>
        <button class="button grave" onclick={() => changes.erase(person)}>{regulars.reallyErase}</button>
      </div>
    {:else}
      <progress aria-label={regulars.working(changes.erasing)}></progress>
    {/if}
  </div>
{/if}

<style>
  .question {
    display: grid;
    gap: 0.6rem;
    margin-bottom: 0.6rem;
    padding: 0.8rem;
    border: 2px solid var(--lowest);
    border-radius: 0.5rem;
    overflow-wrap: anywhere;
  }
  b {
    font-size: 1.3em;
  }
  ul {
    padding-left: 1.1em;
    list-style: disc;
  }
  .grave {
    background: var(--alarm);
    color: #fff;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
