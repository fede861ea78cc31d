import { toHand } from '../dice';
import { handOf, strength, type Order } from '../hand';
import type { Dice, Hand } from '../types';
import { BUILT, unpackDice, type PackedDice } from './packed-dice';

export interface Goal {
  /** The chance, from 0 to 1, that a turn which ends on this hand after this many throws reaches the goal. */
  readonly after: (throws: number) => (hand: PackedDice) => number;
  /** For a player who won't turn sixes, whatever the rules allow. */
  readonly neverTurning?: boolean;
  readonly neverCovering?: boolean;
}

/** Asks `value` once for each hand. */
function byHand(order: Order, value: (hand: Hand) => number): (hand: PackedDice) => number {
  const known = new Map<PackedDice, number>();
  return (packed) => {
    let found = known.get(packed);
    if (found === undefined)
      known.set(packed, (found = value(handOf(toHand(unpackDice(packed)), packed >= BUILT, order))));
    return found;
  };
}

const strengths = new WeakMap<Order, (hand: PackedDice) => number>();

/** How far a hand lies above `other` on the ladder: 0 if level, and negative if below. */
export function leadOver(other: Hand, order: Order): (hand: PackedDice) => number {
  const strengthOf = strengths.get(order) ?? byHand(order, (hand) => strength(hand, order));
  strengths.set(order, strengthOf);
  const toBeat = strength(other, order);
  return (hand) => strengthOf(hand) - toBeat;
}

/** Any hand better than `other`, or an equal hand if `winsTie`. */
export function topping(other: Hand, order: Order, winsTie: (throws: number) => boolean): Goal {
  const lead = leadOver(other, order);
  return {
    after: (throws) => {
      const level = winsTie(throws);
      return (hand) => Number(level ? lead(hand) >= 0 : lead(hand) > 0);
    },
  };
}

/** `chance` is asked once for each hand and number of throws. */
export function valuing(order: Order, chance: (hand: Hand, throws: number) => number | boolean): Goal {
  const known: ((hand: PackedDice) => number)[] = [];
  return { after: (throws) => (known[throws] ??= byHand(order, (hand) => Number(chance(hand, throws)))) };
}

export function atLeast(dice: Dice, order: Order): Goal {
  return topping({ dice }, order, () => true);
}
