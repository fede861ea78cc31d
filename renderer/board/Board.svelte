<script lang="ts">
  import { untrack } from 'svelte';
  import { nameAt } from '../../text/payment';
  import { isBlank } from '../keys/draft';
  import { pendingEntry } from '../keys/reading';
  import { isBetweenGames } from '../keys/tonight';
  import { isAskingAboutSixes } from '../keys/turn';
  import type { Remark } from '../link/form-calls.svelte';
  import { asOverruled, overruling } from '../link/overruled';
  import { heatOf, isPractice, type Scene } from '../link/scene';
  import SponsorSlide from '../on-air/SponsorSlide.svelte';
  import type { Screen } from '../screen.svelte';
  import { setCompany } from '../ui/company';
  import { deviceRemark } from '../ui/device';
  import Frame from '../ui/Frame.svelte';
  import CrowdedSeats from './CrowdedSeats.svelte';
  import { depthDrawn } from './depth';
  import Dialog from './Dialog.svelte';
  import Hints from './Hints.svelte';
  import { Intermission } from './intermission.svelte';
  import { isTooSmall } from './layout';
  import Masthead from './Masthead.svelte';
  import Moment from './moments/Moment.svelte';
  import { watchNight } from './night.svelte';
  import { rivalsOf } from './rivals';
  import Seats from './Seats.svelte';
  import Invitation from './sheets/Invitation.svelte';
  import Loser from './sheets/Loser.svelte';
  import SheetPanel from './sheets/SheetPanel.svelte';
  import { hasContent } from './slides';
  import { storyOf } from './story';
  import StoryLine from './StoryLine.svelte';
  import { titleOf } from './title';
  import Welcome from './Welcome.svelte';

  /** `inset` is for a board embedded in a page that has its own panel for keys and dialogs. */
  const { screen, scene, inset = false }: { screen: Screen; scene: Scene; inset?: boolean } = $props();

  const intermission = new Intermission(
    (slide) => hasContent(link, slide),
    () => venue.onAir.sponsors.length > 0,
  );
  const firstRev = untrack(() => scene.view.rev);

  // The table's size depends only on the screen's.
  let width = $state(0);
  let height = $state(0);

  const { pad, link, moments, logo } = $derived(screen);
  const { view, text, venue } = $derived(scene);
  const prompt = $derived(pad.promptAt(scene));
  const inDialog = $derived(pad.dialogs.length > 0);
  const echo = $derived(link.echo?.rev === view.rev && !inDialog && isBlank(scene.draft) ? link.echo : null);
  const sheet = $derived(prompt.sheet ?? echo?.sheet);
  const draft = $derived(pendingEntry(scene, echo?.draft ?? scene.draft));
  const overruled = $derived(overruling(scene));
  const game = $derived(view.phase === 'idle' ? null : { ...scene, view: overruled ? asOverruled(view) : view, draft });
  const depth = $derived(view.phase === 'idle' ? 'dice' : depthDrawn(view, draft, heatOf(scene) !== undefined));
  const story = $derived(view.phase === 'idle' ? {} : storyOf({ view, text, venue }, overruled, depth));
  // A tournament has its standings instead, and hundreds of screens that would all ask.
  const tonight = watchNight(
    () => link,
    () => game !== null && !heatOf(scene) && !isPractice(view),
  );
  const rivals = $derived(game && !inDialog && isAskingAboutSixes(game.view) ? rivalsOf(game.view, text) : []);
  const loser = $derived(game && nameAt(view, game.view.loser));
  const title = $derived(titleOf(scene));
  const sponsor = $derived(intermission.sponsorAmong(venue.onAir.sponsors));
  setCompany(() => view.players.map(({ name }) => name));
  const watching = $derived(scene.role === 'watcher');
  const remark = $derived.by(() => {
    // The board may be the only screen, so it also shows the host's notices until the next command.
    const notice = !inset && view.rev === firstRev && venue.notices.length > 0 && text.noticesInBrief(venue.notices);
    const grave = link.failure ? text.board.offline : venue.unsaved && text.machine.unsaved(venue.unsaved);
    const alarm = (told?: string | false | null): Remark | null => (told ? { text: told, refusal: true } : null);
    return alarm(grave) ?? pad.remark ?? alarm(echo?.refusal) ?? fromDevice ?? alarm(notice);
  });

  const fromDevice = $derived(deviceRemark(scene));
  $effect(() => {
    if (fromDevice?.refusal) pad.clearRemark();
  });

  // Every key press and command restarts the slide show.
  const activity = $derived(isBetweenGames(scene) ? `${view.rev} ${screen.touches}` : null);
  $effect(() => (activity === null ? undefined : intermission.start()));
</script>

<Frame place={intermission.place} accent={venue.preferences.accent}>
  {#snippet children(unit: number)}
    {#if game}<Masthead scene={game} {depth} {unit} {title} logo={logo.url} />{/if}
    <div class="table" data-rev={view.rev} data-depth={depth} bind:clientWidth={width} bind:clientHeight={height}>
      {#if game}
        {#if width > 0 && isTooSmall(unit, view.players.length)}<CrowdedSeats
            scene={game}
            {depth}
            {width}
            {height}
          />{:else if width > 0}<Seats
            scene={game}
            {depth}
            tonight={tonight()}
            events={moments.events}
            {width}
            {height}
            {unit}
          />{/if}
      {:else}
        <Welcome {title} line={watching || screen.pairing ? text.sharing.waiting : text.board.idle} logo={logo.url} />
      {/if}
      {#if sheet}
        <SheetPanel {sheet} {scene} {link} {unit} />
      {:else if prompt.question === true || (inDialog && !inset)}
        <Dialog {prompt} {pad} {view} {rivals} />
      {:else if sponsor}
        <SponsorSlide {link} {sponsor} />
      {:else if intermission.slide === 'result' && loser}
        <Loser name={loser} {text} />
      {:else if intermission.slide === 'invitation'}
        <Invitation {text} />
      {:else if intermission.slide && intermission.slide !== 'result'}
        <SheetPanel sheet={{ kind: intermission.slide, page: 0 }} {scene} {link} {unit} />
      {/if}
      {#if moments.current}{#key moments.current}<Moment
            moment={moments.current}
            {view}
            {width}
            {height}
            {unit}
          />{/key}{/if}
    </div>
    <StoryLine {story} {remark} {view} {unit} />
    {#if !inset && !watching}<Hints
        {prompt}
        {scene}
        drawn={inDialog && !prompt.sheet}
        needed={inDialog ||
          Boolean(scene.device?.waiting) ||
          prompt.question === true ||
          view.phase === 'idle' ||
          view.phase === 'over'}
        touches={screen.touches}
      />{/if}
  {/snippet}
</Frame>

<style>
  .table {
    position: relative;
    flex: 1;
    min-height: 0;
    contain: size layout;
  }
  .table :global(.overlay) {
    position: absolute;
    z-index: 1;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: calc(var(--unit) * 2) calc(var(--unit) * 3);
    border: calc(var(--unit) * 0.2) solid var(--line);
    background: #0c1d14;
  }
</style>
