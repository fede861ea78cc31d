import { itemAt } from '../list';
import type { Id, Measures, RollOff, Tally } from './tournament';

interface Identified {
  readonly id: Id;
}

/** Best first. Those in one tier are level. */
export type Tiers<Row> = readonly (readonly Row[])[];

/** To the hundredth, as it is shown, so that equal figures are level. */
export function total(parts: readonly Measures[]): Measures {
  const sum = (measure: keyof Measures): number =>
    Math.round(100 * parts.reduce((count, part) => count + part[measure], 0)) / 100;
  return { lost: sum('lost'), legs: sum('legs'), received: sum('received') };
}

/** A game missed is worse than any way of losing one. */
export function byMeasures(a: Tally, b: Tally): number {
  return a.lost - b.lost || (a.missed ?? 0) - (b.missed ?? 0) || a.legs - b.legs || a.received - b.received;
}

export function sameIds(some: readonly Identified[], others: readonly Identified[]): boolean {
  const ids = new Set(some.map(({ id }) => id));
  return ids.size === some.length && some.length === others.length && others.every(({ id }) => ids.has(id));
}

function grouped<Row>(rows: readonly Row[], compare: (a: Row, b: Row) => number): Row[][] {
  const tiers: Row[][] = [];
  for (const row of [...rows].sort(compare)) {
    const last = tiers.at(-1);
    if (last && compare(itemAt(last, 0), row) === 0) last.push(row);
    else tiers.push([row]);
  }
  return tiers;
}

/** A roll-off counts only for the very people who threw it, so a corrected result can't inherit one. */
function rolledOff<Row extends Identified>(tier: readonly Row[], rollOffs: readonly RollOff[]): Tiers<Row> {
  const dice = tier.length > 1 ? rollOffs.filter((each) => sameIds(each, tier)).at(-1) : undefined;
  const die = (row: Row): number => dice?.find(({ id }) => id === row.id)?.die ?? 0;
  const parts = grouped(tier, (a, b) => die(b) - die(a));
  return parts.length === 1 ? parts : parts.flatMap((part) => rolledOff(part, rollOffs));
}

/** Someone who withdraws takes his die along, and the others keep theirs. */
export function withoutDiceOf(gone: ReadonlySet<Id>, rollOffs: readonly RollOff[]): RollOff[] {
  return rollOffs.map((dice) => dice.filter(({ id }) => !gone.has(id)));
}

export function tiersOf<Row extends Identified>(
  rows: readonly Row[],
  compare: (a: Row, b: Row) => number,
  rollOffs: readonly RollOff[],
): Tiers<Row> {
  return grouped(rows, compare).flatMap((tier) => rolledOff(tier, rollOffs));
}

/** Those who are level share the first of their places. */
export function placed<Row>(tiers: Tiers<Row>): (Row & { readonly place: number })[] {
  let ahead = 0;
  return tiers.flatMap((tier) => {
    const place = ahead + 1;
    ahead += tier.length;
    return tier.map((row) => ({ ...row, place }));
  });
}

/** The tiers that a line runs through. Line 3 is the one beneath the third place. */
export function tiedAcross<Row>(tiers: Tiers<Row>, lines: readonly number[]): Tiers<Row> {
  let ahead = 0;
  return tiers.filter((tier) => {
    const above = ahead;
    ahead += tier.length;
    return lines.some((line) => above < line && line < ahead);
  });
}
