import { positionIn } from '../advice';
import { count } from '../dice';
import { rank } from '../ranking';
import { onesByTurning } from '../turn';
import type { Faces } from '../types';
import type { GameView } from '../view';
import { termsIn } from './at-cup';
import { nextThrow, type NextThrow } from './best-play';
import { escaping } from './escape';
import { packDice } from './packed-dice';

/** What to do with the dice that are showing. `keep` is the faces set aside for a `throw`. */
export interface Play {
  readonly move: 'stand' | 'turn' | 'throw';
  readonly keep: Faces;
}

export interface Option extends Play {
  /** The chance of taking deckels or the leg this round, with best play afterwards. */
  readonly risk: number;
}

export interface Outlook {
  /** Safest first. Empty unless dice are showing. */
  readonly options: readonly Option[];
  /** The chance of taking nothing. */
  readonly escape: NextThrow;
}

/** Differences below this are rounding. */
const LEVEL = 1e-9;

/** For the player at the cup, from the view alone. Null outside a round and its opening. */
export function outlookAtCup(view: GameView): Outlook | null {
  const position = positionIn(view);
  if (!position) return null;
  const { switches, turns, own } = position;
  const terms = termsIn(view, rank(turns, switches).find(({ key }) => key !== own.key)?.dice ?? null);
  const goal = escaping(position, terms);
  const escape = nextThrow(own, terms, goal);
  if (own.thrown.length === 0) return { options: [], escape };

  const { legal } = view;
  const after = (setAside: Faces): number => 1 - escape.before([...own.kept, ...setAside]);
  const keeps = [...(legal.throw?.keeps ?? [])].sort((a, b) => count(b, 1) - count(a, 1));
  // Between equal risks the earlier is taken: stand, then turn, then keep the most ones.
  const options: Option[] = [];
  if (legal.stand)
    options.push({ move: 'stand', keep: [], risk: 1 - goal.after(own.throws)(packDice([...own.kept, ...own.thrown])) });
  if (legal.turn) options.push({ move: 'turn', keep: [], risk: after(onesByTurning(own.thrown)) });
  for (const keep of keeps) options.push({ move: 'throw', keep, risk: after(keep) });
  return { options: options.sort((a, b) => Math.round(a.risk / LEVEL) - Math.round(b.risk / LEVEL)), escape };
}

/** Null where the player at the cup has no choice to make. */
export function bestOption(view: GameView): Option | null {
  return outlookAtCup(view)?.options[0] ?? null;
}
