import { positionIn, withoutLateTurn } from '../advice';
import { isAus } from '../hand';
import { MAX_THROWS } from '../limits';
import { itemAt } from '../list';
import { rank } from '../ranking';
import { safety } from '../safety';
import type { Terms } from '../turn';
import type { Hand, Shown, Switches, Turn } from '../types';
import type { GameView } from '../view';
import { bestChance } from './best-play';
import type { Chance } from './chance';
import { topping, valuing, type Goal } from './goal';

/** Each chance assumes best play for that goal alone. Both are null until another hand lies open. */
export interface Odds {
  /** The chance of a hand that is safe whatever the others throw or reveal, ignoring a starter's late turn. */
  readonly safe: Chance | null;
  readonly beatsBest: Chance | null;
}

function rankingAbove(rival: Shown, own: Turn, turns: readonly Turn[], switches: Switches): Goal {
  const pair = turns.filter((turn) => turn === own || turn.key === rival.key);
  const playedOff = switches.playOff && isAus(rival.dice);
  return topping(rival, switches, (throws) => {
    const level: Turn = { ...own, state: 'done', throws, kept: [], thrown: rival.dice, built: rival.built };
    const finished = pair.map((turn) => (turn === own ? level : turn));
    return !playedOff && itemAt(rank(finished, switches), 0).key === own.key;
  });
}

export function termsIn({ switches, limit, toPlay, starter, phase }: GameView, bestSoFar: Hand | null): Terms {
  return { switches, limit: limit ?? MAX_THROWS, starter: toPlay === starter, opening: phase === 'opening', bestSoFar };
}

/** The chances of the player at the cup against the hands that lie open. Null outside a round and its opening. */
export function oddsAtCup(view: GameView): Odds | null {
  const position = positionIn(view);
  if (!position) return null;
  const { switches, turns, own } = position;
  const rivals = rank(turns, switches).filter((hand) => hand.key !== own.key);
  if (rivals.length === 0) return { safe: null, beatsBest: null };

  const best = itemAt(rivals, 0);
  const terms = termsIn(view, best);
  const isSafe = safety(withoutLateTurn(position));
  return {
    safe: bestChance(
      own,
      terms,
      valuing(switches, ({ dice, built }, throws) => isSafe(dice, throws, built)),
    ),
    beatsBest: bestChance(own, terms, rankingAbove(best, own, turns, switches)),
  };
}
