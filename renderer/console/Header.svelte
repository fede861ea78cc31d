<script lang="ts">
  import icon from '../../resources/icon.svg';
  import type { Scene } from '../link/scene';
  import NumberPicker from '../ui/NumberPicker.svelte';
  import Options from '../ui/Options.svelte';
  import { tabsOf, type ConsolePage } from './tabs';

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
  const tabs = $derived(tabsOf(scene));
  const open = $derived(tabs.find(({ pages }) => pages.some(([each]) => each === page)));

  /** Blurs the list, or typed digits would pick another table instead of scoring. */
  function turn(to: number): void {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    onturn(to);
  }

  const firstPages = $derived(tabs.map(({ label, pages: [[first]] }) => [first, label] as const));
</script>

<header>
  <span class="brand">
    <img src={icon} alt="" />
    {#if tables > 1 && (page === 'game' || page === 'new-game')}
      <NumberPicker
        label={text.event.columns.table}
        from={1}
        to={tables}
        value={table}
        named={text.event.table}
        onpick={turn}
      />
    {:else}
      <span>{text.board.title}</span>
    {/if}
  </span>
  <nav class="tabs" aria-label={text.console.pages}>
    <Options label={text.console.pages} options={firstPages} value={open?.pages[0][0] ?? page} {onpick} />
  </nav>
  {#if !venue.kiosk.on}<a class="button" href={board} target="_blank">{text.console.openBoard}</a>{/if}
  {#if open && open.pages.length > 1}
    <nav class="pages" aria-label={open.label}>
      <Options label={open.label} options={open.pages} value={page} {onpick} />
    </nav>
  {/if}
</header>

<style>
  header {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: 0.4rem 0.6rem;
    padding: 0.5rem 0.6rem;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font-size: 1.5rem;
    font-weight: 700;
  }
  .brand :global(select) {
    font-size: 1rem;
  }
  img {
    height: 2rem;
  }
  a {
    white-space: nowrap;
  }
  nav {
    display: grid;
  }
  nav :global(.button) {
    flex: auto;
    justify-content: center;
  }
  .pages {
    grid-column: 1 / -1;
    justify-self: center;
    width: min(30rem, 100%);
  }
  .pages :global(.button[aria-pressed='true']) {
    background: none;
    box-shadow: inset 0 -4px var(--accent);
    color: var(--accent);
    border-radius: 0;
  }
  .pages :global([role='group']) {
    overflow: hidden;
    background: var(--panel);
  }
  .pages :global(.button) {
    outline-offset: -3px;
    background: none;
  }
  @media screen and (max-width: 1300px) {
    header :global(.button) {
      padding-inline: 0.55em;
    }
  }
  @media screen and (min-width: 901px) and (max-width: 1150px) {
    .brand span {
      display: none;
    }
    header :global(.button) {
      padding-inline: 0.45em;
      font-size: 0.95rem;
    }
  }
  @media screen and (max-width: 900px) {
    header {
      grid-template-columns: 1fr auto;
    }
    .tabs {
      grid-area: 2 / 1 / auto / -1;
    }
  }
  @media print {
    header {
      display: none;
    }
  }
</style>
