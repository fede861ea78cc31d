import { AUS } from '../hand';
import { handToBeat, hasThrowLeft, mayTurn, type Terms } from '../turn';
import type { Faces, Turn } from '../types';
import { chanceOf, type Chance } from './chance';
import { fallOf, fallsOf, keepsFrom, type Fall } from './falls';
import { leadOver, type Goal } from './goal';
import { BUILT, diceIn, packDice, unpackDice, type PackedDice } from './packed-dice';

/** A turn throws at most 12 dice (3, 3, 3, then bonus throws of 2 and 1), so every chance is n / 6^12. */
const CERTAIN = 6 ** 12;

const PACKED_AUS = packDice(AUS);

/** The best chance after a given number of throws, as a numerator over `CERTAIN`. */
interface Prospects {
  /** Before throwing the dice that are not in `kept`. */
  readonly inCup: (kept: PackedDice) => number;
  /** After throwing `fall`, with the player to choose what to do. */
  readonly onTable: (kept: PackedDice, fall: Fall, built?: boolean) => number;
  /** `onTable`, for the throw that comes next. */
  readonly landed: Prospects['onTable'];
}

/** Covering can't improve the dice. It only helps where fewer throws win a tie. */
function coverCanHelp(afterwards: Turn, terms: Terms): boolean {
  return terms.switches.cover && terms.switches.ties === 'fewer-throws' && hasThrowLeft(afterwards, terms);
}

function prospects(turn: Turn, terms: Terms, goal: Goal): Prospects {
  const { keep: keeping, retake } = terms.switches;
  const penalty = terms.switches.built === 'counts' ? 0 : BUILT;
  const oneMore = { ...turn, throws: turn.throws + 1 };
  const next = hasThrowLeft(turn, terms) ? prospects(oneMore, terms, goal) : null;
  const covers = !goal.neverCovering && coverCanHelp(oneMore, terms);
  const covered = covers ? prospects(oneMore, { ...terms, opening: true }, goal) : null;
  const turns = !goal.neverTurning && mayTurn({ ...turn, thrown: [6, 6] }, terms);
  const toBeat = next && handToBeat(terms);
  const lead = toBeat && leadOver(toBeat, terms.switches);

  // A bonus throw doesn't add to the throw count.
  const landed = next?.onTable ?? onTable;
  const known = new Map<PackedDice, number>();
  let chanceOn: ((hand: PackedDice) => number) | undefined;

  function throwing(kept: PackedDice): number {
    const dice = 3 - diceIn(kept);
    let total = 0;
    for (const fall of fallsOf(dice)) total += fall.ways * landed(kept, fall);
    return total / 6 ** dice;
  }

  function inCup(kept: PackedDice): number {
    let best = known.get(kept);
    if (best === undefined) known.set(kept, (best = Math.max(throwing(kept), covered?.inCup(kept) ?? 0)));
    return best;
  }

  /** With some of `kept` back in the cup, all that was just thrown may stay out. */
  function retaking(kept: PackedDice, { keeps, faces, packed }: Fall): number {
    const mayKeep =
      keeping === 'any' || faces.every((face) => face === 1) ? [...keeps[keeping], packed] : keeps[keeping];
    const left = keepsFrom(unpackDice(kept)).filter((some) => some !== kept);
    return Math.max(0, ...left.flatMap((some) => mayKeep.map((keep) => inCup(some + keep))));
  }

  function onTable(kept: PackedDice, fall: Fall, built = kept > 0): number {
    const hand = kept + fall.packed + (built ? penalty : 0);
    const ends = kept + fall.packed === PACKED_AUS;
    let best = ends || !lead || lead(hand) > 0 ? CERTAIN * (chanceOn ??= goal.after(turn.throws))(hand) : 0;
    if (ends || best === CERTAIN) return best;
    if (turns && fall.turned !== null) best = Math.max(best, inCup(kept + fall.turned));
    if (next) for (const keep of fall.keeps[keeping]) best = Math.max(best, inCup(kept + keep));
    return next && retake ? Math.max(best, retaking(kept, fall)) : best;
  }

  return { inCup, onTable, landed };
}

function bestNumerator(turn: Turn, terms: Terms, goal: Goal): number {
  const { inCup, onTable } = prospects(turn, terms, goal);
  const kept = packDice(turn.kept);
  return turn.thrown.length > 0 ? onTable(kept, fallOf(turn.thrown), turn.built) : inCup(kept);
}

/** The exact chance of an all-or-nothing `goal`, with best play. It ignores a late turn that is still to come. */
export function bestChance(turn: Turn, terms: Terms, goal: Goal): Chance {
  return chanceOf(bestNumerator(turn, terms, goal), CERTAIN);
}

export function bestProbability(turn: Turn, terms: Terms, goal: Goal): number {
  return bestNumerator(turn, terms, goal) / CERTAIN;
}

/** The chance of a goal around a turn's next throw, with best play afterwards. */
export interface NextThrow {
  readonly before: (kept: Faces) => number;
  readonly after: (kept: Faces, thrown: Faces) => number;
}

export function nextThrow(turn: Turn, terms: Terms, goal: Goal): NextThrow {
  const { inCup, landed } = prospects(turn, terms, goal);
  return {
    before: (kept) => inCup(packDice(kept)) / CERTAIN,
    after: (kept, thrown) => landed(packDice(kept), fallOf(thrown)) / CERTAIN,
  };
}
