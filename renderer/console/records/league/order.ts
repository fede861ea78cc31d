import { knownCount, type LeagueRow } from '../../../../engine/records/league';
import { isCount, type LeagueColumn } from '../../../../text/league-table';

export interface SortOrder {
  readonly column: LeagueColumn;
  readonly ascending: boolean;
}

export const BY_PLACE: SortOrder = { column: 'place', ascending: true };

const LOWEST_FIRST: readonly LeagueColumn[] = ['place', 'name', 'score', 'share'];

/** Clicking the same column heading again reverses the order. */
export function reordered(order: SortOrder, column: LeagueColumn): SortOrder {
  return { column, ascending: column === order.column ? !order.ascending : LOWEST_FIRST.includes(column) };
}

/** In either direction, unplaced players sort last, and unknown counts after known ones. */
export function inOrder(rows: readonly LeagueRow[], { column, ascending }: SortOrder, language: string): LeagueRow[] {
  const names = new Intl.Collator(language, { numeric: true });
  const ranks = new Map(rows.map((row, at) => [row, at]));
  const unplaced = (row: LeagueRow): number => Number(row.place === null);
  const unknown = (row: LeagueRow): number => Number(isCount(column) && knownCount(row, column) === null);
  const rising = (a: LeagueRow, b: LeagueRow): number => {
    if (column === 'name') return names.compare(a.name, b.name);
    return column === 'place' ? (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0) : a[column] - b[column];
  };
  return [...rows].sort(
    (a, b) => unplaced(a) - unplaced(b) || unknown(a) - unknown(b) || (ascending ? rising(a, b) : rising(b, a)),
  );
}
