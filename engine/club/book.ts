import type { Named } from '../records/record';
import type { Cents } from './money';

/** What the things that happen at a table cost. */
export interface Tariff {
  readonly game: Cents;
  readonly leg: Cents;
  readonly aus: Cents;
  readonly ausPaidBy: 'thrower' | 'others';
  /** Once a night, for everyone who plays. */
  readonly dues: Cents;
  /** By reason. */
  readonly forfeits: Readonly<Record<string, Cents>>;
}

export const FREE: Tariff = { game: 0, leg: 0, aus: 0, ausPaidBy: 'thrower', dues: 0, forfeits: {} };

/** The first three move a member's balance. The others concern only the club's money. */
export const MONEY_KINDS = ['payment', 'charge', 'refund', 'spending', 'fee', 'donation'] as const;
export type MoneyKind = (typeof MONEY_KINDS)[number];

export function needsMember(kind: MoneyKind): boolean {
  return kind === 'payment' || kind === 'charge' || kind === 'refund';
}

export const FIGURES = ['games', 'losses', 'legs', 'charged', 'paid'] as const;

/** One person's night, from before Knobel or from paper. A figure that was not given is null. */
export type PastResult = Named & { readonly night: string } & Readonly<Record<(typeof FIGURES)[number], number | null>>;

export interface Money {
  readonly type: 'money';
  readonly kind: MoneyKind;
  readonly night: string;
  readonly person: Named | null;
  readonly cents: Cents;
  readonly note: string;
}

export type BookEntry =
  | { readonly type: 'tariff'; readonly tariff: Tariff }
  /** The cash book was turned off, or on again. */
  | { readonly type: 'pause'; readonly paused: boolean }
  | Money
  | { readonly type: 'past'; readonly results: readonly PastResult[] }
  | { readonly type: 'reverse'; readonly of: number };

/** A line of the club's journal. None is ever changed; a mistake gets a `reverse`. */
export interface BookLine<Entry extends BookEntry = BookEntry> {
  readonly number: number;
  readonly time: number;
  readonly entry: Entry;
}

export function reversedIn(lines: readonly BookLine[]): Set<number> {
  return new Set(lines.flatMap(({ entry }) => (entry.type === 'reverse' ? entry.of : [])));
}

export function linesOf<Type extends BookEntry['type']>(
  lines: readonly BookLine[],
  type: Type,
): BookLine<Extract<BookEntry, { type: Type }>>[] {
  return lines.filter((line): line is BookLine<Extract<BookEntry, { type: Type }>> => line.entry.type === type);
}

/** The lines of one type that have not been reversed. */
export const unreversed: typeof linesOf = (lines, type) => {
  const reversed = reversedIn(lines);
  return linesOf(lines, type).filter(({ number }) => !reversed.has(number));
};

export function pastResults(lines: readonly BookLine[]): PastResult[] {
  return unreversed(lines, 'past').flatMap(({ entry }) => entry.results);
}

/** Returns a function that gives the tariff in force at a time. */
export function tariffs(lines: readonly BookLine[]): (time: number) => Tariff {
  const [prices, pauses] = [linesOf(lines, 'tariff').reverse(), linesOf(lines, 'pause').reverse()];
  return (time) => {
    const isPast = (line: BookLine): boolean => line.time <= time;
    return pauses.find(isPast)?.entry.paused ? FREE : (prices.find(isPast)?.entry.tariff ?? FREE);
  };
}
