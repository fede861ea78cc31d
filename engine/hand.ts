import { sameDice } from './dice';
import { FACES, type Dice, type Hand, type Special, type Switches } from './types';

export const HAND_CLASSES = ['aus', 'special', 'max', 'triple', 'street', 'number'] as const;
export type HandClass = (typeof HAND_CLASSES)[number];

export const AUS: Dice = [1, 1, 1];
export const JULIE: Dice = [2, 2, 1];
export const SQUADRON: Dice = [6, 3, 3];

const BUILDABLE: readonly HandClass[] = ['special', 'triple', 'street'];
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

/** The switches that order the hands. */
export type Order = Pick<Switches, 'specials' | 'built' | 'tripleOverMax2'>;

/** These dice as a hand. Building is held only against a triple, a street or a special, and only under `built`. */
export function handOf(dice: Dice, built: boolean | undefined, order: Order): Hand {
  const held = built && order.built !== 'counts' && BUILDABLE.includes(classOf(dice, order.specials));
  return held ? { dice, built: true } : { dice };
}

/** The specials that a hand can be: none, if it is built and counts as bare. */
export function specialsFor({ built }: Pick<Hand, 'built'>, order: Order): readonly Special[] {
  return built && order.built === 'bare' ? [] : order.specials;
}

/** The class in which a hand ranks and pays. */
export function rankedAs(hand: Hand, order: Order): HandClass {
  const kind = classOf(hand.dice, specialsFor(hand, order));
  return hand.built && order.built === 'bare' && BUILDABLE.includes(kind) ? 'number' : kind;
}

/** A hand's place on the ladder. The higher number is the better hand. */
export function strength(hand: Hand, order: Order): number {
  const specials = specialsFor(hand, order);
  const special = specialFor(hand.dice, specials);
  const withinClass = special ? specials.length - specials.indexOf(special) : asNumber(hand.dice);
  // As a number, 211 is below every triple.
  const kind = !special && order.tripleOverMax2 && withinClass === 211 ? 'triple' : rankedAs(hand, order);
  const losesTies = hand.built && order.built === 'loses-ties';
  return (HAND_CLASSES.length - HAND_CLASSES.indexOf(kind)) * 1000 + withinClass - (losesTies ? 0.5 : 0);
}

export function beats(hand: Hand, other: Hand, order: Order): boolean {
  return strength(hand, order) > strength(other, order);
}

/** What the best hand of a round costs the loser. */
export function worth(hand: Hand, order: Order): number | 'leg' {
  switch (rankedAs(hand, order)) {
    case 'aus':
      return 'leg';
    case 'special':
    case 'max':
      return specialFor(hand.dice, specialsFor(hand, order))?.deckels ?? Math.max(...hand.dice);
    case 'triple':
      return 3;
    case 'street':
      return 2;
    case 'number':
      return 1;
  }
}

/** All 56 hands as thrown at once, best first. */
export function ladder(order: Order): Dice[] {
  return ALL_HANDS.map((dice) => ({ dice, strength: strength({ dice }, order) }))
    .sort((a, b) => b.strength - a.strength)
    .map(({ dice }) => dice);
}
