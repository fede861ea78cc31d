<script lang="ts">
  import type { GameView, PlayerView } from '../../engine/view';
  import type { Text } from '../../text';
  import { nameOnButton } from '../ui/name-on-button';

  interface Props {
    player: PlayerView;
    view: GameView;
    text: Text;
    onclick: (click: MouseEvent) => void;
  }

  const { player, view, text, onclick }: Props = $props();

  const LONG = 12;
  /** A long name has two lines of small, narrow letters: about this many ems for each pixel of the button's width. */
  const EMS_A_PIXEL = 0.125;

  let width = $state(0);

  // Scored by legs, the piles and who is out may be out of date.
  const known = $derived(view.depth !== 'legs' && view.phase !== 'over');
  const facts = $derived([
    ...(known ? [player.playing ? text.words.count(player.deckels) : text.sharing.out] : []),
    ...(player.legs > 0 ? [text.board.holdsLeg] : []),
  ]);
</script>

<button class="button" {onclick} bind:clientWidth={width}>
  <bdi class={{ long: player.name.length > LONG }}>{nameOnButton(player.name, view.players, width * EMS_A_PIXEL)}</bdi>
  <small class={{ holding: known && player.deckels > 0 }}>{facts.join(' · ')}</small>
</button>

<style>
  .button {
    flex-direction: column;
    justify-content: center;
    gap: 0.1rem;
    padding: 0.2rem 0.4rem;
    overflow: hidden;
    border-radius: 0.7rem;
    text-align: center;
  }
  bdi {
    display: -webkit-box;
    flex: none;
    max-width: 100%;
    overflow: hidden;
    line-height: 1.15;
    word-break: break-word;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .long {
    font-size: max(0.62em, 1rem);
  }
  small {
    color: var(--muted);
    font-size: max(0.55em, 0.85rem);
    font-weight: 500;
    line-height: 1;
  }
  .holding {
    color: var(--cream);
    font-weight: 700;
  }
</style>
