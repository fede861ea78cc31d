import { knownCount, type LeagueRow, type Ranking } from '../engine/records/league';
import { COUNTS, type Count } from '../engine/records/record';
import type { Text } from '.';
import type { League } from '../protocol/records';

const LEAGUE_COLUMNS = [
  'place',
  'name',
  'games',
  'losses',
  'expected',
  'score',
  'legs',
  'aus',
  'julies',
  'hums',
  'gin',
  'safeRun',
  'losingRun',
  'run',
] as const satisfies readonly (keyof LeagueRow)[];

export type LeagueColumn = (typeof LEAGUE_COLUMNS)[number] | 'share';

/** The share of games lost is shown only where it decides the places. */
export function columnsFor(rankBy: Ranking, columns: readonly LeagueColumn[] = LEAGUE_COLUMNS): LeagueColumn[] {
  return columns.flatMap((column) => (column === 'losses' && rankBy === 'share' ? [column, 'share'] : column));
}

export function isCount(column: LeagueColumn): column is Count {
  return COUNTS.some((what) => what === column);
}

export function leagueCell(row: LeagueRow, column: LeagueColumn, text: Text): string {
  if (column === 'expected' || column === 'score') return text.league.decimal(row[column]);
  if (column === 'share') return text.league.decimal(100 * row.share);
  // In words, since a spreadsheet would take a leading sign for a formula.
  if (column === 'run') return row.run < 0 ? text.league.lost(-row.run) : text.league.safe(row.run);
  if (!isCount(column)) return String(row[column] ?? '');
  const count = knownCount(row, column);
  return count === null ? '?' : `${count}${row.unseen.includes(column) ? '+' : ''}`;
}

/** Shared by the page, the sheet, the exports and the terminal. */
export function leagueCells(
  { rows, rankBy }: Pick<League, 'rows' | 'rankBy'>,
  text: Text,
): { head: string[]; rows: string[][]; texts: number[] } {
  // The league spans rulesets, so its wording doesn't depend on the current game.
  const { columns } = text.under({ rules: 'namibia' }).league;
  return {
    head: columnsFor(rankBy).map((column) => columns[column]),
    rows: rows.map((row) => columnsFor(rankBy).map((column) => leagueCell(row, column, text))),
    texts: [LEAGUE_COLUMNS.indexOf('name')],
  };
}
