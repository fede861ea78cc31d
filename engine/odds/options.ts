import { positionIn } from '../advice';
import { count } from '../dice';
import { allowedBacks, allowedKeeps, setAside } from '../keeping';
import { rank } from '../ranking';
import { handShowing, onesByTurning } from '../turn';
import type { Faces } from '../types';
import type { GameView } from '../view';
import { termsIn } from './at-cup';
import { nextThrow, type NextThrow } from './best-play';
import { escaping } from './escape';
import { BUILT, packDice } from './packed-dice';

/** What to do with the dice that are showing. `keep` is the faces set aside for a `throw`. */
export interface Play {
  readonly move: 'stand' | 'turn' | 'throw';
  readonly keep: Faces;
  /** Present where dice that were set aside go back in the cup. */
  readonly back?: Faces;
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
  const terms = termsIn(view, rank(turns, switches).find(({ key }) => key !== own.key) ?? null);
  const goal = escaping(position, terms);
  const escape = nextThrow(own, terms, goal);
  if (own.thrown.length === 0) return { options: [], escape };

  const { legal } = view;
  const after = (keep: Faces, back?: Faces): number => 1 - escape.before(setAside(own, keep, back));
  const showing = packDice([...own.kept, ...own.thrown]) + (handShowing(own, switches)?.built ? BUILT : 0);
  // Between equal risks the earlier is taken: stand, then turn, then keep the most ones.
  const options: Option[] = [];
  if (legal.stand) options.push({ move: 'stand', keep: [], risk: 1 - goal.after(own.throws)(showing) });
  if (legal.turn) options.push({ move: 'turn', keep: [], risk: after(onesByTurning(own.thrown)) });
  for (const back of legal.throw ? allowedBacks(own, switches) : []) {
    for (const keep of allowedKeeps(own, switches, back).sort((a, b) => count(b, 1) - count(a, 1)))
      options.push({ move: 'throw', keep, ...(back.length > 0 && { back }), risk: after(keep, back) });
  }
  return { options: options.sort((a, b) => Math.round(a.risk / LEVEL) - Math.round(b.risk / LEVEL)), escape };
}

/** Null where the player at the cup has no choice to make. */
export function bestOption(view: GameView): Option | null {
  return outlookAtCup(view)?.options[0] ?? null;
}
