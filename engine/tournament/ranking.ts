import { itemAt } from '../list';
import type { Id, Measures, RollOff, Tally } from './tournament';

interface Identified {
  readonly id: Id;
}

/** Best first. Those in one tier are level. */
export type Tiers<Row> = readonly (readonly Row[])[];

/** Rounded to two decimals as displayed, so that figures that look equal are tied. */
export function total(parts: readonly Measures[]): Measures {
  const sum = (measure: keyof Measures): number =>
    Math.round(100 * parts.reduce((count, part) => count + part[measure], 0)) / 100;
  return { lost: sum('lost'), legs: sum('legs'), received: sum('received') };
}

/** With equal losses, missed games count before legs and deckels. */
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

/** A roll-off applies only to exactly the players who threw it, so it can't settle a new tie after a correction. */
function rolledOff<Row extends Identified>(tier: readonly Row[], rollOffs: readonly RollOff[]): Tiers<Row> {
  const dice = tier.length > 1 ? rollOffs.filter((each) => sameIds(each, tier)).at(-1) : undefined;
  const die = (row: Row): number => dice?.find(({ id }) => id === row.id)?.die ?? 0;
  const parts = grouped(tier, (a, b) => die(b) - die(a));
  return parts.length === 1 ? parts : parts.flatMap((part) => rolledOff(part, rollOffs));
}

/** Removes the dice of withdrawn players, so that the roll-off still applies to the rest. */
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

/** Tied rows share the higher place: 1, 2, 2, 4. */
export function placed<Row>(tiers: Tiers<Row>): (Row & { readonly place: number })[] {
  let ahead = 0;
  return tiers.flatMap((tier) => {
    const place = ahead + 1;
    ahead += tier.length;
    return tier.map((row) => ({ ...row, place }));
  });
}

/** The tiers that span a cut-off. Line 3 is the cut-off between third and fourth place. */
export function tiedAcross<Row>(tiers: Tiers<Row>, lines: readonly number[]): Tiers<Row> {
  let ahead = 0;
  return tiers.filter((tier) => {
    const above = ahead;
    ahead += tier.length;
    return lines.some((line) => above < line && line < ahead);
  });
}
