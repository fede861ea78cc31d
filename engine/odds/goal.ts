import { toHand } from '../dice';
import { strength } from '../hand';
import type { Dice, Special } from '../types';
import { fallsOf } from './falls';
import { packDice, type PackedDice } from './packed-dice';

export interface Goal {
  /** The chance, from 0 to 1, that a turn which ends on this hand after this many throws reaches the goal. */
  readonly after: (throws: number) => (hand: PackedDice) => number;
  /** For a player who won't turn sixes, whatever the rules allow. */
  readonly neverTurning?: boolean;
  readonly neverCovering?: boolean;
}

const HANDS = fallsOf(3).map(({ faces, packed }) => ({ dice: toHand(faces), packed }));

const strengths = new WeakMap<readonly Special[], ReadonlyMap<PackedDice, number>>();

/** How far a hand lies above `dice` on the ladder: 0 if level, and negative if below. */
export function leadOver(dice: Dice, specials: readonly Special[]): (hand: PackedDice) => number {
  const known = strengths.get(specials) ?? new Map(HANDS.map((hand) => [hand.packed, strength(hand.dice, specials)]));
  strengths.set(specials, known);
  const toBeat = known.get(packDice(dice)) ?? 0;
  return (hand) => (known.get(hand) ?? 0) - toBeat;
}

/** Any hand better than `dice`, or an equal hand if `winsTie`. */
export function topping(dice: Dice, specials: readonly Special[], winsTie: (throws: number) => boolean): Goal {
  const lead = leadOver(dice, specials);
  return {
    after: (throws) => {
      const least = winsTie(throws) ? 0 : 1;
      return (hand) => Number(lead(hand) >= least);
    },
  };
}

/** `chance` is asked once for each hand and number of throws. */
export function valuing(chance: (dice: Dice, throws: number) => number | boolean): Goal {
  const known = new Map<number, ReadonlyMap<PackedDice, number>>();
  const chances = (throws: number): ReadonlyMap<PackedDice, number> =>
    known.get(throws) ?? new Map(HANDS.map(({ dice, packed }) => [packed, Number(chance(dice, throws))]));
  return {
    after: (throws) => {
      const each = chances(throws);
      known.set(throws, each);
      return (hand) => each.get(hand) ?? 0;
    },
  };
}

export function atLeast(dice: Dice, specials: readonly Special[]): Goal {
  return topping(dice, specials, () => true);
}
