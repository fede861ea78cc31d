import type { PlayerOutcome } from '../outcome';
import type { RulesetName } from '../types';

/** What is counted from the dice, and so is known only as far as they were entered. */
export const SIGHTINGS = ['aus', 'julies', 'hums'] as const;
export type Sighting = (typeof SIGHTINGS)[number];

export interface DiceCounts extends Readonly<Record<Sighting, number>> {
  /** The counts that may be too low, because some dice were never entered. */
  readonly unseen: readonly Sighting[];
}

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** A forfeit that is a drink, being booked or served. */
export interface Drink extends Named {
  readonly time: number;
  readonly served: boolean;
}

/** What the pub remembers of one game. Times are milliseconds since 1970. */
export interface GameRecord {
  readonly table: number;
  readonly game: number;
  /** When it ended or, if it hasn't, was last played. */
  readonly time: number;
  readonly rules: RulesetName;
  /** The name of its house rules. */
  readonly house: string | null;
  readonly over: boolean;
  /** The loser's id. Null for a game that is running or abandoned, or that everyone left. */
  readonly loser: string | null;
  readonly bought: boolean;
  /** Whoever lost it at the table, where a tournament's slip has since said otherwise. */
  readonly cleared?: Named & { readonly bought: boolean };
  readonly rounds: number;
  /** Those who were at the table at the end, and a leaver whom a slip makes its loser. */
  readonly players: readonly (PlayerOutcome & DiceCounts)[];
  readonly drinks: readonly Drink[];
}

/** Who someone in a record is today, after any renaming or merging. Null for the erased and, unless asked for, stand-ins. */
export type CurrentName = (then: Named, which?: 'or-stand-in') => Named | null;
