<script lang="ts">
  import icon from '../../resources/icon.svg';
  import type { Scene } from '../link/scene';
  import NumberPicker from '../ui/NumberPicker.svelte';
  import { sectionsOf, type ConsolePage } from './sections';

  interface Props {
    scene: Scene;
    page: ConsolePage;
    onpick: (page: ConsolePage) => void;
    onturn: (table: number) => void;
  }

  const { scene, page, onpick, onturn }: Props = $props();

  const { table, text, venue } = $derived(scene);
  const tables = $derived(Math.max(table, venue.event?.heats.length ?? 0));
  const board = $derived(venue.event !== null || venue.preferences.show !== 'auto' ? '/tv' : `/board?table=${table}`);
  const sections = $derived(sectionsOf(scene));
  const open = $derived(sections.find(({ pages }) => pages.some(([each]) => each === page)));

  /** Blurs the list, or typed digits would pick another table instead of scoring. */
  function turn(to: number): void {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    onturn(to);
  }
</script>

<header class="screen-only">
  <div class="top">
    <span class="brand">
      <img src={icon} alt="" />
      <span class="shortened"><bdi>{venue.preferences.name ?? text.board.title}</bdi></span>
    </span>
    <nav class="sections" aria-label={text.console.sections}>
      {#each sections as section, at (at)}
        <button class="button" aria-pressed={section === open} onclick={() => onpick(section.pages[0][0])}>
          {section.label}
        </button>
      {/each}
    </nav>
    {#if !venue.kiosk.on}<a class="button" href={board} target="_blank">{text.console.openBoard}</a>{/if}
  </div>
  {#if open}
    <nav class="pages" aria-label={open.label}>
      {#each open.pages as [each, label] (each)}
        <button aria-pressed={each === page} onclick={() => onpick(each)}>{label}</button>
      {/each}
      {#if tables > 1 && (page === 'game' || page === 'new-game')}
        <span class="table">
          <NumberPicker
            label={text.event.columns.table}
            from={1}
            to={tables}
            value={table}
            named={text.event.table}
            onpick={turn}
          />
        </span>
      {/if}
    </nav>
  {/if}
</header>

<style>
  .top,
  .pages {
    padding-inline: var(--gutter);
    border-bottom: 1px solid var(--rule);
  }
  .top {
    display: grid;
    grid-template-columns: fit-content(30%) 1fr auto;
    align-items: center;
    gap: 4px 2.5em;
    padding-block: 6px;
    background: var(--felt);
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
    font: 700 1.65em/1.2 var(--board-face);
    white-space: nowrap;
  }
  img {
    height: 1.3em;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
  }
  .sections {
    column-gap: 4px;
  }
  .sections .button {
    justify-content: center;
    padding-inline: 1.3em;
    font-size: 1.07em;
  }
  .sections [aria-pressed='false'] {
    background: none;
  }
  .sections [aria-pressed='false']:hover {
    background: var(--raised);
  }
  a {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
    white-space: nowrap;
  }
  .pages {
    column-gap: 1.8em;
    background: var(--cloth);
  }
  .pages button {
    min-width: var(--control);
    min-height: var(--control);
    outline-offset: -3px;
    color: var(--muted);
    font-weight: 700;
  }
  .pages button:hover,
  .pages [aria-pressed='true'] {
    color: var(--cream);
  }
  .pages [aria-pressed='true'] {
    box-shadow: inset 0 -3px var(--accent);
  }
  .table {
    margin-left: auto;
  }
  @media (max-width: 900px) {
    .top {
      column-gap: 1em;
    }
    .sections .button {
      padding-inline: 0.7em;
      font-size: 1em;
    }
  }
  @media (max-width: 700px) {
    .top {
      grid-template-columns: minmax(0, 1fr) auto;
    }
    .sections {
      grid-area: 2 / 1 / auto / -1;
    }
    .sections .button {
      flex: auto;
      padding-inline: 0.4em;
    }
    .pages {
      column-gap: 1em;
      font-size: 0.9em;
    }
  }
</style>
