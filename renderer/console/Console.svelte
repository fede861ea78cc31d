<script lang="ts">
  import icon from '../../resources/icon.svg';
  import { Editing } from '../house/editing.svelte';
  import HouseRulesPage from '../house/HouseRulesPage.svelte';
  import type { Scene } from '../keys/prompt';
  import MachinePage from '../machine/MachinePage.svelte';
  import type { Screen } from '../screen.svelte';
  import DiceSettings from '../settings/DiceSettings.svelte';
  import SettingsPage from '../settings/SettingsPage.svelte';
  import Options from '../ui/Options.svelte';
  import Game from './Game.svelte';
  import KeyCard from './KeyCard.svelte';
  import Notices from './Notices.svelte';
  import PinGate from './PinGate.svelte';

  const { screen, scene }: { screen: Screen; scene: Scene } = $props();

  type Tab = 'game' | 'new-game' | 'house' | 'settings' | 'dice' | 'machine' | 'keys';

  /** Behind the PIN in a kiosk. The host refuses their calls in any case. */
  const GUARDED: readonly Tab[] = ['house', 'settings', 'dice', 'machine'];

  const { pad, link } = $derived(screen);
  const { view, text } = $derived(scene);

  let picked = $state<Tab>('game');
  // svelte-ignore state_referenced_locally
  let editing = $state.raw(new Editing(link));

  const idle = $derived(view.phase === 'idle');
  const tab = $derived(idle && picked === 'game' ? 'new-game' : picked);
  const tabs = $derived<[Tab, string][]>([
    ...(idle ? [] : [['game', text.desk.game] satisfies [Tab, string]]),
    ['new-game', text.keys.newGame],
    ['house', text.house.title],
    ['settings', text.settings.title],
    ['dice', text.dice.title],
    ['machine', text.machine.title],
    ['keys', text.keyCard.title],
  ]);

  const gated = $derived(GUARDED.includes(tab) && scene.venue.kiosk.locked && !link.unlocked);
  const back = $derived({
    key: '.',
    label: text.keys.backToGame,
    action: {
      run: () => show('game'),
    },
  });

  function show(next: Tab): void {
    if (link.unlocked && !GUARDED.includes(next)) void link.call('lock', {});
    pad.act({ back: 'all' });
    picked = idle && next === 'new-game' ? 'game' : next;
  }

  $effect(() =>
    link.listen(({ table }) => {
      if (picked === 'new-game' && table.undo?.rev === table.rev && table.undo.command.type === 'new-game')
        picked = 'game';
    }),
  );

  // Nothing is scored out of sight: on the other pages the pad can only lead back.
  $effect(() => {
    if (tab === 'game' || tab === 'new-game' || gated) return undefined;
    return pad.coverWith(() => ({ title: text.keys.backToGame, choices: [back] }));
  });
</script>

<header>
  <span class="brand"><img src={icon} alt="" />{text.board.title}</span>
  <nav><Options label={text.desk.pages} options={tabs} value={tab} onpick={show} /></nav>
  {#if !scene.venue.kiosk.on}<a class="button" href="/board?table={link.table}" target="_blank">
      {text.desk.openBoard}
    </a>{/if}
</header>

<main>
  <Notices {link} {pad} {scene} />
  {#if gated}
    <PinGate {pad} {scene} {back} />
  {:else if tab === 'house'}
    <HouseRulesPage bind:editing {scene} />
  {:else if tab === 'settings'}
    <SettingsPage {screen} {scene} />
  {:else if tab === 'dice'}
    <DiceSettings {link} {text} />
  {:else if tab === 'machine'}
    <MachinePage {link} {scene} />
  {:else if tab === 'keys'}
    <KeyCard {text} printable={!scene.venue.kiosk.on} />
  {:else}
    <Game {screen} {scene} settingUp={tab === 'new-game'} />
  {/if}
</main>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 0.6rem;
    padding: 0.5rem 0.6rem;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-right: auto;
    font-size: 1.5rem;
    font-weight: 700;
  }
  img {
    height: 2rem;
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.6rem;
    min-height: 0;
    padding: 0 0.6rem 0.6rem;
  }
  /* A phone has no height to spare for fixed parts, so the whole page scrolls. */
  @media screen and (max-width: 700px) {
    nav {
      display: grid;
      flex-basis: 100%;
      order: 1;
    }
    nav :global(.button) {
      flex: auto;
      justify-content: center;
      padding-inline: 0.2em;
      font-size: 0.88rem;
    }
    main {
      flex: 1 0 auto;
    }
  }
  @media print {
    header {
      display: none;
    }
  }
</style>
