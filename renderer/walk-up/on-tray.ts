import { less } from '../../engine/dice';
import type { Faces, Seat } from '../../engine/types';
import type { GameView } from '../../engine/view';
import { diceAtCup, inMidTurn } from '../../engine/view-at-cup';

export interface OnTray {
  readonly seat: Seat | null;
  readonly kept: Faces;
  readonly thrown: Faces;
  /** Whether their owner has finished with them. */
  readonly final: boolean;
}

/** The dice of the player at the cup or, until he throws, those of the one before him. */
export function onTray(view: GameView): OnTray {
  const { kept, thrown } = diceAtCup(view);
  if (inMidTurn(view)) return { seat: view.toPlay, kept, thrown, final: false };

  const { name, command } = view.undo ?? {};
  const seat = view.players.findIndex((player) => player.name === name) + 1;
  const turn = view.players[seat - 1]?.turn;
  if (turn?.throws) return { seat, kept: turn.kept, thrown: turn.thrown, final: true };
  // The round is settled, and only its hands are left.
  const hand = view.settled && view.lastRound?.hands.find((each) => each.seat === seat)?.dice;
  if (!hand) return { seat: view.toPlay, kept: [], thrown: [], final: false };
  const last = command?.type === 'throw' ? command.dice : hand;
  return {
    seat,
    kept: less(hand, last),
    thrown: last,
    final: true,
  };
}
