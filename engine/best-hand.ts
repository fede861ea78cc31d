import { entriesUpTo } from './entry';
import { findSeat } from './players';
import { rankHands } from './ranking';
import type { Dice, Entry, Seat } from './types';

export interface BestHand {
  readonly seat: Seat;
  readonly dice: Dice;
  readonly throws: number;
}

/** The best hand that a human finished on in a game; between equals, the one in fewer throws. */
export function bestHumanHand(latest: Entry): BestHand | null {
  const { game } = latest;
  const humans = game.players.filter(({ computer }) => !computer).map(({ key }) => key);
  const rounds = new Set(entriesUpTo(latest).flatMap((entry) => entry.game.lastRound ?? []));
  const hands = [...rounds].flatMap((round) => round.hands).filter(({ key }) => humans.includes(key));
  const [best] = rankHands(hands, { ...game.switches, ties: 'fewer-throws' });
  const seat = findSeat(game, best?.key ?? null);
  return best && seat ? { seat, dice: best.dice, throws: best.throws } : null;
}
