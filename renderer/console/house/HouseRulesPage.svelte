<script lang="ts">
  import type { RulesetName } from '../../../engine/types';
  import { MEGABYTES } from '../../../protocol/limits';
  import type { Scene } from '../../link/scene';
  import FileButton from '../../ui/FileButton.svelte';
  import Outcome from '../../ui/Outcome.svelte';
  import type { HouseEditor } from './editing.svelte';
  import Editor from './Editor.svelte';

  let { editing = $bindable(), scene }: { editing: HouseEditor; scene: Scene } = $props();

  const { house } = $derived(scene.text);
  const { savedAs } = $derived(editing);
</script>

<div class="page">
  <div class="card sets">
    <h1>{house.title}</h1>
    {#each scene.venue.houseRules as set (set.name)}
      <button class="button" aria-pressed={set.name === savedAs} onclick={() => editing.open(set, set.name)}>
        {set.name}
      </button>
    {/each}
    <button
      class={['button', { main: !editing.form }]}
      onclick={() => editing.open({ name: '', rules: 'namibia', house: {}, customs: {} })}
    >
      {house.add}
    </button>
    <FileButton
      label={house.import}
      accept=".json,application/json"
      megabytes={MEGABYTES.houseRules}
      onpick={editing.import}
      onfail={editing.fail}
    />
  </div>

  {#if editing.form}
    <Editor
      bind:form={editing.form}
      textIn={(rules: RulesetName) => scene.text.under({ rules })}
      onsave={() => editing.save()}
    >
      <button class="button main">{house.save}</button>
      <button class="button" type="button" onclick={() => editing.copy()}>
        {house.copy}
      </button>
      <button class="button" type="button" onclick={() => editing.export()}>{house.export}</button>
      {#if savedAs !== undefined}<button class="button" type="button" onclick={() => editing.delete(savedAs)}>
          {house.delete}
        </button>{/if}
      <Outcome remark={editing.remark} />
    </Editor>
  {:else}
    <div class="card empty">
      <p>{scene.venue.houseRules.length > 0 ? house.pick : house.none}</p>
      <Outcome remark={editing.remark} />
    </div>
  {/if}
</div>

<style>
  .page {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / min(17em, 28%) minmax(0, 1fr);
    gap: var(--gutter);
    min-height: 0;
  }
  .sets {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    padding: 0.8em;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  .sets > :global(*) {
    flex: none;
  }
  h1 {
    font-size: 1.15em;
  }
  .empty {
    display: grid;
    place-content: center;
    gap: 1rem;
    padding: 2rem;
    color: var(--muted);
    font-size: 1.1em;
  }
  @media (max-width: 700px) {
    .page {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    .sets {
      flex-flow: row wrap;
    }
  }
</style>
