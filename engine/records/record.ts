import type { PlayerOutcome } from '../outcome';
import type { RulesetName } from '../types';

/** Counts taken from the dice, so they cover only dice that were entered. */
export const SIGHTINGS = ['aus', 'julies', 'hums'] as const;
export type Sighting = (typeof SIGHTINGS)[number];

/** A game that is entered only by its loser hides its legs too. */
export const COUNTS = [...SIGHTINGS, 'legs'] as const;
export type Count = (typeof COUNTS)[number];

export interface DiceCounts extends Readonly<Record<Sighting, number>> {
  /** The counts that may be too low, because some dice were never entered. */
  readonly unseen: readonly Count[];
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

/** One person's part in a game, as far as it can cost money. Counts of 0 are left out. */
export interface Doings extends Named {
  /** For each sitting in which he saw a round end: its minutes after the game began. A game may be left for another night. */
  readonly sat?: readonly number[];
  readonly aus?: number;
  /** The Aus that others threw while he sat at the table. */
  readonly othersAus?: number;
  /** The legs that he had taken when he left. */
  readonly legsLeft?: number;
  /** The reasons booked. */
  readonly forfeits?: readonly string[];
}

/** What the pub remembers of one game. Times are milliseconds since 1970. */
export interface GameRecord {
  readonly table: number;
  readonly game: number;
  /** When it ended or, if it hasn't, was last played. */
  readonly time: number;
  /** Its first play, which may be long after it was set up. */
  readonly began: number;
  readonly rules: RulesetName;
  /** The name of its house rules. */
  readonly house: string | null;
  readonly over: boolean;
  /** The loser's id. Null for a game that is running or abandoned, or that everyone left. */
  readonly loser: string | null;
  readonly bought: boolean;
  /** The loser at the table, if a tournament slip later overruled that result. */
  readonly cleared?: Named & { readonly bought: boolean };
  readonly rounds: number;
  /** The players seated at the end, plus anyone who left but is the loser according to a slip. */
  readonly players: readonly (PlayerOutcome & DiceCounts)[];
  readonly drinks: readonly Drink[];
  /** Everyone who sat through a round, or was booked. */
  readonly doings: readonly Doings[];
}

/** A person's identity after renames and merges. Null for erased people, and for stand-ins unless requested. */
export type CurrentName = (then: Named, which?: 'or-stand-in') => Named | null;

export function byName(a: Named, b: Named): number {
  return a.name.localeCompare(b.name, 'en', { numeric: true });
}
