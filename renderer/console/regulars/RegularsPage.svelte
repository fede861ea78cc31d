<script lang="ts">
  import { Fetched } from '../../link/fetched.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import FormPage from '../../ui/FormPage.svelte';
  import Import from './Import.svelte';
  import Person from './Person.svelte';
  import PersonEditor from './PersonEditor.svelte';
  import { RosterChanges } from './roster.svelte';
  import { searchOf } from '../../ui/search';

  const { link, scene }: { link: Link; scene: Scene } = $props();

  /** Drawing thousands of rows would hold up the typing. */
  const BATCH = 30;

  const roster = new Fetched(() => link, 'roster');
  // svelte-ignore state_referenced_locally
  const changes = new RosterChanges(link);

  /** Whether the editor is beside the list, or under the person's row. Set on opening, so a resize loses no typing. */
  let beside = $state(false);

  let typed = $state('');
  let shown = $state(BATCH);
  let importing = $state<HTMLElement>();
  let previewing = $state(false);

  const { text } = $derived(scene);
  const { regulars } = $derived(text);
  const people = $derived(roster.value?.people ?? []);
  const search = $derived(searchOf(people));
  const found = $derived(search(typed));
  const opened = $derived(people.find(({ id }) => id === changes.opened));
  const remark = $derived(roster.failure ? { text: text.failure(roster.failure), refusal: true } : changes.remark);

  function toggle(id: string): void {
    beside = matchMedia('(min-width: 1100px)').matches;
    changes.opened = changes.opened === id ? null : id;
  }

  function goToImport(): void {
    importing?.scrollIntoView();
    importing?.querySelector('textarea')?.focus();
  }
</script>

<FormPage title={regulars.title} {remark} columns={!previewing}>
  <div class={['card list', { away: previewing }]}>
    <div class="search">
      <input
        class="field"
        type="search"
        aria-label={regulars.search}
        placeholder={regulars.search}
        bind:value={typed}
        oninput={() => (shown = BATCH)}
        data-takes-letters
      />
      {#if roster.value}<span role="status">{regulars.count(found.length, people.length)}</span>{/if}
      <button class="button" onclick={goToImport}>{text.signUp.title}</button>
    </div>
    <fieldset disabled={changes.erasing !== null}>
      <ul aria-label={regulars.title}>
        {#each found.slice(0, shown) as person (person.id)}
          {const open = $derived(changes.opened === person.id)}
          <li>
            <Person {person} {text} {open} onclick={() => toggle(person.id)} />
            {#if open && !beside}<PersonEditor {person} {text} {changes} {search} />{/if}
          </li>
        {/each}
      </ul>
    </fieldset>
    {#if found.length > shown}
      <p><button class="button" onclick={() => (shown += BATCH)}>{regulars.showMore(found.length - shown)}</button></p>
    {:else if roster.value && found.length === 0}
      <p>{people.length === 0 ? regulars.none : regulars.noMatch}</p>
    {/if}
  </div>
  <div class={['stack', { side: !previewing }]}>
    {#if opened && beside && !previewing}
      <fieldset class="card" disabled={changes.erasing !== null}>
        <h2><bdi>{opened.name}</bdi></h2>
        {#key opened.id}<PersonEditor person={opened} {text} {changes} {search} />{/key}
      </fieldset>
    {/if}
    <div bind:this={importing}><Import {link} bind:wide={previewing} /></div>
  </div>
</FormPage>

<style>
  .search {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 1rem;
    padding: 1rem 0 0.8rem;
  }
  /* Each column scrolls by itself, so that the list keeps its place while someone is edited. */
  @media screen and (min-width: 1100px) {
    .list,
    .side {
      grid-auto-rows: max-content;
      position: relative;
      max-height: 100%;
      overflow-y: auto;
    }
  }
  .away {
    display: none;
  }
  input {
    flex: 1 1 12rem;
    min-width: 0;
  }
  span {
    color: var(--muted);
  }
  li,
  p {
    border-top: 1px solid var(--rule);
  }
  p {
    padding: 0.8rem 0;
    text-align: center;
  }
</style>
