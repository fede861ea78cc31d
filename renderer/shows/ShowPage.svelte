<script lang="ts">
  import type { Show } from '../../protocol/shows';
  import { pageChoice } from '../keys/menu';
  import type { Scene } from '../link/scene';
  import SponsorStrip from '../on-air/SponsorStrip.svelte';
  import type { Screen } from '../screen.svelte';
  import Fit from '../ui/Fit.svelte';
  import Frame from '../ui/Frame.svelte';
  import { leastSize } from '../ui/least';
  import QrCode from '../ui/QrCode.svelte';
  import Raised from './Raised.svelte';
  import Results from './Results.svelte';
  import Wall from './Wall.svelte';

  const { screen, scene, show }: { screen: Screen; scene: Scene; show: Exclude<Show, 'board'> } = $props();

  const { link, pad, logo } = $derived(screen);
  const { text, venue } = $derived(scene);
  const title = $derived(venue.event?.title ?? venue.preferences.name ?? text.board.title);
  const about = $derived(
    [
      venue.event ? text.event.stage(venue.event) : text.event.shows[show],
      ...(venue.demo ? [text.board.demo] : []),
    ].join(' · '),
  );
  const { sponsors } = $derived(venue.onAir);
  // They would give the winners away, so only the organiser can put them up now.
  const heldBack = $derived(show === 'standings' && venue.event?.awaitsPrizes && venue.preferences.show !== show);
  const [address] = $derived(venue.addresses);

  // Prevent scoring while the game is hidden: the pad only leads to the console, with the board's usual keys.
  $effect(() =>
    pad.coverWith((now) => ({
      title: text.keys.toConsole,
      choices: [...pageChoice(now, '/'), ...pageChoice(now, 'B'), { key: '0', label: '', action: { back: 'all' } }],
    })),
  );
</script>

<Frame accent={scene.venue.preferences.accent} place={null}>
  {#snippet children(unit: number)}
    <header>
      {#if logo.url}<img class="logo" src={logo.url} alt="" />{/if}
      <div>
        <h1><Fit text={title} size={unit * 6} least={leastSize('text', unit)} /></h1>
        <p>{about}</p>
        {#if venue.preferences.appeal}<Raised {link} {scene} target={venue.preferences.appeal.target} />{/if}
      </div>
      {#if address}<span class="code"><QrCode {address} {text} /></span>{/if}
    </header>
    <div class="show" data-show={show}>
      {#if show === 'wall'}<Wall {link} {scene} {unit} />{:else if heldBack}<p class="nothing">
          {text.event.nothing.podium}
        </p>{:else}<Results {link} {show} {text} {unit} {sponsors} />{/if}
    </div>
    <footer>
      <p role="alert" class={{ alarm: link.failure }}>{link.failure ? text.board.offline : ''}</p>
      {#if address && !link.failure}<p class="address">{text.event.watchAt(address)}</p>{/if}
    </footer>
    {#if sponsors.length > 0 && show !== 'podium'}<SponsorStrip {link} {sponsors} />{/if}
  {/snippet}
</Frame>

<style>
  header {
    display: flex;
    align-items: center;
    gap: calc(var(--unit) * 2);
    height: calc(var(--unit) * 11);
    line-height: 1;
  }
  header div {
    flex: 1;
    min-width: 0;
  }
  h1 {
    display: flex;
  }
  header p {
    color: var(--accent);
    font-size: calc(var(--unit) * 4);
    font-weight: 700;
  }
  img {
    max-width: calc(var(--wide) * 0.11);
    height: 90%;
    object-fit: contain;
  }
  .code {
    font-size: calc(var(--unit) * 11);
  }
  .show {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .show :global(.nothing) {
    margin: auto;
    color: var(--muted);
    font-size: calc(var(--unit) * 5);
    text-align: center;
  }
  footer {
    display: flex;
    height: 1.3em;
    color: var(--muted);
    font-size: var(--least);
  }
  footer p {
    display: flex;
    gap: 0.3em;
    white-space: nowrap;
  }
  footer p:not(:empty) {
    margin-right: 1.2em;
  }
  .alarm {
    z-index: 1;
    padding-block: 0;
  }
  :global(.narrow) .address {
    display: none;
  }
  /* A phone is already on this page, so it needs no QR code or address. */
  @media (max-width: 600px), (max-height: 500px) {
    .code,
    .address {
      display: none;
    }
  }
</style>
