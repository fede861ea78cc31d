import { sameDice } from './dice';
import { FACES, type Dice, type Special } from './types';

export const HAND_CLASSES = ['aus', 'special', 'max', 'triple', 'street', 'number'] as const;
export type HandClass = (typeof HAND_CLASSES)[number];

export const AUS: Dice = [1, 1, 1];
export const JULIE: Dice = [2, 2, 1];
export const SQUADRON: Dice = [6, 3, 3];

const STREETS = [654, 543, 432, 321];

const ALL_HANDS: readonly Dice[] = FACES.flatMap((high) =>
  FACES.slice(0, high).flatMap((middle) => FACES.slice(0, middle).map((low): Dice => [high, middle, low])),
);

export function isAus(dice: Dice): boolean {
  return dice.every((face) => face === 1);
}

/** A 221 that the house has made a special is no longer the Julie. */
export function isJulie(dice: Dice, specials: readonly Special[]): boolean {
  return sameDice(dice, JULIE) && !specialFor(dice, specials);
}

/** The dice high to low as a number, such as 641. Avoids sorting, because ranking is a hot path. */
function asNumber([a, b, c]: Dice): number {
  const high = Math.max(a, b, c);
  const low = Math.min(a, b, c);
  return high * 100 + (a + b + c - high - low) * 10 + low;
}

export function specialFor(dice: Dice, specials: readonly Special[]): Special | undefined {
  return specials.find((special) => asNumber(special.dice) === asNumber(dice));
}

export function classOf(dice: Dice, specials: readonly Special[]): HandClass {
  const number = asNumber(dice);
  if (number === 111) return 'aus';
  if (specialFor(dice, specials)) return 'special';
  if (number % 100 === 11) return 'max';
  if (number % 111 === 0) return 'triple';
  return STREETS.includes(number) ? 'street' : 'number';
}

/** A hand's place on the ladder. The higher number is the better hand. */
export function strength(dice: Dice, specials: readonly Special[]): number {
  const special = specialFor(dice, specials);
  const withinClass = special ? specials.length - specials.indexOf(special) : asNumber(dice);
  return (HAND_CLASSES.length - HAND_CLASSES.indexOf(classOf(dice, specials))) * 1000 + withinClass;
}

export function beats(dice: Dice, other: Dice, specials: readonly Special[]): boolean {
  return strength(dice, specials) > strength(other, specials);
}

/** What the best hand of a round costs the loser. */
export function worth(dice: Dice, specials: readonly Special[]): number | 'leg' {
  switch (classOf(dice, specials)) {
    case 'aus':
      return 'leg';
    case 'special':
    case 'max':
      return specialFor(dice, specials)?.deckels ?? Math.max(...dice);
    case 'triple':
      return 3;
    case 'street':
      return 2;
    case 'number':
      return 1;
  }
}

/** All 56 hands, best first. */
export function ladder(specials: readonly Special[]): Dice[] {
  return ALL_HANDS.map((dice) => ({ dice, strength: strength(dice, specials) }))
    .sort((a, b) => b.strength - a.strength)
    .map(({ dice }) => dice);
}
