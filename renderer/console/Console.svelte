<script lang="ts">
  import { heatOf, type Scene } from '../link/scene';
  import type { Screen } from '../screen.svelte';
  import './console.css';
  import CameraPage from './camera/CameraPage.svelte';
  import CashPage from './cash/CashPage.svelte';
  import EntrantsPage from './event/entrants/EntrantsPage.svelte';
  import PrintoutsPage from './event/printouts/PrintoutsPage.svelte';
  import RunPage from './event/RunPage.svelte';
  import Game from './game/Game.svelte';
  import Header from './Header.svelte';
  import { HouseEditor } from './house/editing.svelte';
  import HouseRulesPage from './house/HouseRulesPage.svelte';
  import KeyCard from './KeyCard.svelte';
  import MachinePage from './machine/MachinePage.svelte';
  import Notices from './Notices.svelte';
  import OnAirPage from './on-air/OnAirPage.svelte';
  import PastPage from './past/PastPage.svelte';
  import PinGate from './PinGate.svelte';
  import HistoryPage from './records/HistoryPage.svelte';
  import LeaguePage from './records/LeaguePage.svelte';
  import TonightPage from './records/TonightPage.svelte';
  import RegularsPage from './regulars/RegularsPage.svelte';
  import DiceSettings from './settings/DiceSettings.svelte';
  import SettingsPage from './settings/SettingsPage.svelte';
  import SharingPage from './sharing/SharingPage.svelte';
  import { ACCESS, type ConsolePage } from './sections';

  const { screen, scene }: { screen: Screen; scene: Scene } = $props();

  const { pad, link } = $derived(screen);
  const { view, text } = $derived(scene);

  let picked = $state<ConsolePage>('game');
  // svelte-ignore state_referenced_locally
  let editing = $state.raw(new HouseEditor(link));

  const idle = $derived(view.phase === 'idle');
  const page = $derived.by((): ConsolePage => {
    if (idle) return picked === 'game' ? 'new-game' : picked;
    return picked === 'new-game' && heatOf(scene) ? 'game' : picked;
  });

  // This only hides the page; the host enforces the PIN on its calls.
  const gated = $derived(ACCESS[page] === 'guarded' && scene.venue.kiosk.locked && !link.unlocked);
  const back = $derived({
    key: '.',
    label: text.keys.backToGame,
    action: {
      run: () => show('game'),
    },
  });

  function show(next: ConsolePage): void {
    if (link.unlocked && ACCESS[next] === 'open') void link.call('lock', {});
    pad.act({ back: 'all' });
    picked = idle && next === 'new-game' ? 'game' : next;
  }

  $effect(() =>
    link.listen(({ table }) => {
      if (picked === 'new-game' && table.undo?.rev === table.rev && table.undo.command.type === 'new-game')
        picked = 'game';
    }),
  );

  // Prevent scoring while the game is hidden: on other pages the pad only offers "back".
  $effect(() => {
    if (page === 'game' || page === 'new-game' || gated) return undefined;
    return pad.coverWith(() => ({ title: text.keys.backToGame, choices: [back] }));
  });
</script>

<div class="console">
  <Header {scene} {page} onpick={show} onturn={(table: number) => screen.switchTo(table)} />

  <main>
    <Notices {link} {pad} {scene} />
    {#if gated}
      <PinGate {pad} {scene} {back} />
    {:else if page === 'tonight'}
      <TonightPage {link} {scene} />
    {:else if page === 'league'}
      <LeaguePage {link} {pad} {scene} />
    {:else if page === 'history'}
      <HistoryPage {link} {scene} />
    {:else if page === 'regulars'}
      <RegularsPage {link} {scene} />
    {:else if page === 'cash'}
      <CashPage {link} {scene} />
    {:else if page === 'past'}
      <PastPage {link} {scene} />
    {:else if page === 'event'}
      <RunPage {screen} {scene} onpick={show} />
    {:else if page === 'entrants'}
      <EntrantsPage {link} {scene} ondone={() => show('event')} />
    {:else if page === 'printouts'}
      <PrintoutsPage {link} {pad} {scene} />
    {:else if page === 'on-air'}
      <OnAirPage {link} {scene} />
    {:else if page === 'sharing'}
      <SharingPage {link} {scene} />
    {:else if page === 'house'}
      <HouseRulesPage bind:editing {scene} />
    {:else if page === 'settings'}
      <SettingsPage {screen} {scene} />
    {:else if page === 'dice'}
      <DiceSettings {link} {text} />
    {:else if page === 'camera'}
      <CameraPage {link} {scene} />
    {:else if page === 'machine'}
      <MachinePage {link} {scene} />
    {:else if page === 'help'}
      {#await import('./HelpPage.svelte') then { default: HelpPage }}<HelpPage {text} />{/await}
    {:else if page === 'keys'}
      <KeyCard {text} printable={!scene.venue.kiosk.on} />
    {:else}
      {#key scene.table}<Game {screen} {scene} settingUp={page === 'new-game'} />{/key}
    {/if}
  </main>
</div>

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: calc(var(--gutter) * 0.75);
    min-height: 0;
    padding: var(--gutter);
  }
  @media screen and (max-width: 700px) {
    main {
      flex: 1 0 auto;
    }
  }
  @media print {
    main {
      display: block;
      padding: 0;
    }
  }
</style>
