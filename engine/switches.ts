import { digits } from './dice';
import { isAus, type Special } from './hand';
import { firstRepeat } from './list';
import type { Refusal } from './refusal';

export const CHOICES = {
  legs: [1, 2],
  keep: ['any', 'ones'],
  bonusThrow: ['always', 'third', 'never'],
  ties: ['earlier', 'fewer-throws'],
  shortBank: ['rest', 'top-up'],
} as const;

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 12;
export const MAX_DECKELS = 99;
export const MAX_SPECIALS = 8;
export const MAX_THROWS = 3;

type Choice<Name extends keyof typeof CHOICES> = (typeof CHOICES)[Name][number];

/** Everything in which one table's game differs from another's. `docs/rules.md` explains each. */
export interface Switches {
  readonly deckels: number;
  readonly maxPlayers: number;
  readonly legs: Choice<'legs'>;
  readonly keep: Choice<'keep'>;
  readonly bonusThrow: Choice<'bonusThrow'>;
  readonly lateTurn: boolean;
  readonly cover: boolean;
  readonly mustBeat: boolean;
  readonly ties: Choice<'ties'>;
  readonly playOff: boolean;
  readonly julieTriple: number;
  readonly shortBank: Choice<'shortBank'>;
  readonly mugsAway: boolean;
  readonly hum: boolean;
  readonly specials: readonly Special[];
}

/** The switches that a venue has changed. */
export type House = Partial<Switches>;

/** Why nobody could play under these switches, if that is so. */
export function impossible({ specials = [] }: House): Refusal | null {
  if (specials.some(({ dice }) => isAus(dice))) return { code: 'special-aus' };
  const twice = firstRepeat(specials, ({ dice }) => digits(dice));
  return twice ? { code: 'special-twice', dice: twice.dice } : null;
}
