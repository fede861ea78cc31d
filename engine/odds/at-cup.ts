import type { Shown } from '../game';
import { isAus } from '../hand';
import { itemAt, startingAt } from '../list';
import { rank } from '../ranking';
import { MAX_THROWS, type Switches } from '../switches';
import type { Terms, Turn } from '../turn';
import type { GameView } from '../view';
import { bestChance } from './best-play';
import type { Chance } from './chance';
import { topping, type Goal } from './goal';

/** Each assumes best play for that goal alone. Both are null while no other hand lies open. */
export interface Odds {
  readonly offBottom: Chance | null;
  readonly beatsBest: Chance | null;
}

/** The round's turns in throwing order. A view has no keys, so seats stand in for them. */
function turnsIn({ players, starter }: GameView): Turn[] {
  const bySeat = players.map(({ turn }, at) => turn && { ...turn, key: at + 1 });
  return startingAt(bySeat, (starter ?? 1) - 1).filter((turn) => turn !== null);
}

function rankingAbove(rival: Shown, own: Turn, turns: readonly Turn[], switches: Switches): Goal {
  const pair = turns.filter((turn) => turn === own || turn.key === rival.key);
  const playedOff = switches.playOff && isAus(rival.dice);
  return topping(rival.dice, switches.specials, (throws) => {
    const level: Turn = { ...own, state: 'done', throws, kept: [], thrown: rival.dice };
    const finished = pair.map((turn) => (turn === own ? level : turn));
    return !playedOff && itemAt(rank(finished, switches), 0).key === own.key;
  });
}

/** The chances of the player at the cup against the hands that lie open. Null outside a round and its opening. */
export function oddsAtCup(view: GameView): Odds | null {
  const { phase, switches, toPlay } = view;
  const turns = turnsIn(view);
  const own = turns.find((turn) => turn.key === toPlay);
  if (!own || (phase !== 'round' && phase !== 'opening')) return null;

  const rivals = rank(turns, switches).filter((hand) => hand.key !== own.key);
  if (rivals.length === 0) return { offBottom: null, beatsBest: null };

  const best = itemAt(rivals, 0);
  const terms: Terms = {
    switches,
    limit: view.limit ?? MAX_THROWS,
    starter: toPlay === view.starter,
    opening: phase === 'opening',
    bestSoFar: best.dice,
  };
  const against = (rival: Shown): Chance => bestChance(own, terms, rankingAbove(rival, own, turns, switches));
  return { offBottom: against(itemAt(rivals, -1)), beatsBest: against(best) };
}
