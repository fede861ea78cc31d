import { AUS } from '../hand';
import { isRefusal } from '../refusal';
import { handToBeat, hasThrowLeft, moveTurn, type Terms } from '../turn';
import type { Turn } from '../types';
import { chanceOf, type Chance } from './chance';
import { fallOf, fallsOf, type Fall } from './falls';
import { handsAbove, type Goal } from './goal';
import { diceIn, packDice, type PackedDice } from './packed-dice';

/** A turn throws at most 12 dice (3, 3, 3, then bonus throws of 2 and 1), so every chance is n / 6^12. */
const CERTAIN = 6 ** 12;

const PACKED_AUS = packDice(AUS);

/** A goal, plus the hands that `mustBeat` allows stopping on with a throw left (null for any). */
interface BoundGoal extends Goal {
  readonly mayStopEarlyOn: ReadonlySet<PackedDice> | null;
}

/** The best chance after a given number of throws, as a numerator over `CERTAIN`. */
interface Prospects {
  /** Before throwing the dice that are not in `kept`. */
  readonly inCup: (kept: PackedDice) => number;
  /** After throwing `fall`, with the player to choose what to do. */
  readonly onTable: (kept: PackedDice, fall: Fall) => number;
}

/** Covering can't improve the dice. It only helps where fewer throws win a tie. */
function coverCanHelp(afterwards: Turn, terms: Terms): boolean {
  return terms.switches.cover && terms.switches.ties === 'fewer-throws' && hasThrowLeft(afterwards, terms);
}

function prospects(turn: Turn, terms: Terms, goal: BoundGoal): Prospects {
  const { switches } = terms;
  const oneMore = { ...turn, throws: turn.throws + 1 };
  const next = hasThrowLeft(turn, terms) ? prospects(oneMore, terms, goal) : null;
  const covered = coverCanHelp(oneMore, terms) ? prospects(oneMore, { ...terms, opening: true }, goal) : null;

  const winning = goal.handsIn(turn.throws);
  const mayStopOn = next && goal.mayStopEarlyOn;
  const known = new Map<PackedDice, number>();

  function throwing(kept: PackedDice): number {
    const dice = 3 - diceIn(kept);
    // A bonus throw doesn't add to the throw count.
    const landed = next?.onTable ?? onTable;
    let total = 0;
    for (const fall of fallsOf(dice)) total += fall.ways * landed(kept, fall);
    return total / 6 ** dice;
  }

  function inCup(kept: PackedDice): number {
    const best = known.get(kept) ?? Math.max(throwing(kept), covered?.inCup(kept) ?? 0);
    known.set(kept, best);
    return best;
  }

  function turning(kept: PackedDice, { faces }: Fall): number {
    const turned = moveTurn({ ...turn, kept: [], thrown: faces }, terms, { type: 'turn' });
    return isRefusal(turned) ? 0 : inCup(kept + packDice(turned.kept));
  }

  function onTable(kept: PackedDice, fall: Fall): number {
    const hand = kept + fall.packed;
    if (hand === PACKED_AUS) return winning.has(hand) ? CERTAIN : 0;
    if (winning.has(hand) && (mayStopOn?.has(hand) ?? true)) return CERTAIN;

    let best = fall.twoSixes && !goal.neverTurning ? turning(kept, fall) : 0;
    if (next) for (const keep of fall.keeps[switches.keep]) best = Math.max(best, inCup(kept + keep));
    return best;
  }

  return { inCup, onTable };
}

/** The chance of `goal` with best play. Ignores a starter's late turn, so use it for followers or the opening. */
export function bestChance(turn: Turn, terms: Terms, goal: Goal): Chance {
  const toBeat = handToBeat(terms);
  const mayStopEarlyOn = toBeat && handsAbove(toBeat, terms.switches.specials);
  const { inCup, onTable } = prospects(turn, terms, { ...goal, mayStopEarlyOn });
  const kept = packDice(turn.kept);
  return chanceOf(turn.thrown.length > 0 ? onTable(kept, fallOf(turn.thrown)) : inCup(kept), CERTAIN);
}
