import { toHand } from '../dice';
import { strength } from '../hand';
import type { Dice, Special } from '../types';
import { fallsOf } from './falls';
import { packDice, type PackedDice } from './packed-dice';

export interface Goal {
  /** The hands that reach the goal when the turn ends after this many throws. */
  readonly handsIn: (throws: number) => ReadonlySet<PackedDice>;
  /** For a player who won't turn sixes, whatever the rules allow. */
  readonly neverTurning?: boolean;
}

const HANDS = fallsOf(3).map(({ faces, packed }) => ({ dice: toHand(faces), packed }));

export function handsAbove(dice: Dice, specials: readonly Special[]): ReadonlySet<PackedDice> {
  const toBeat = strength(dice, specials);
  return new Set(HANDS.filter((hand) => strength(hand.dice, specials) > toBeat).map((hand) => hand.packed));
}

/** Any hand better than `dice`, or an equal hand if `winsTie`. */
export function topping(dice: Dice, specials: readonly Special[], winsTie: (throws: number) => boolean): Goal {
  const above = handsAbove(dice, specials);
  const levelOrAbove = new Set(above).add(packDice(dice));
  return { handsIn: (throws) => (winsTie(throws) ? levelOrAbove : above) };
}

export function passing(test: (dice: Dice, throws: number) => boolean): Goal {
  // Cached, because the search repeats a throw count wherever covering is possible.
  const known = new Map<number, ReadonlySet<PackedDice>>();
  return {
    handsIn: (throws) => {
      const hands =
        known.get(throws) ?? new Set(HANDS.filter(({ dice }) => test(dice, throws)).map(({ packed }) => packed));
      known.set(throws, hands);
      return hands;
    },
  };
}

export function atLeast(dice: Dice, specials: readonly Special[]): Goal {
  return topping(dice, specials, () => true);
}
