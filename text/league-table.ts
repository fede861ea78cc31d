import { knownCount, type LeagueRow } from '../engine/records/league';
import { COUNTS, type Count } from '../engine/records/record';
import type { Text } from '.';

export const LEAGUE_COLUMNS = [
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

export type LeagueColumn = (typeof LEAGUE_COLUMNS)[number];

export function isCount(column: LeagueColumn): column is Count {
  return COUNTS.some((what) => what === column);
}

export function leagueCell(row: LeagueRow, column: LeagueColumn, text: Text): string {
  if (column === 'expected' || column === 'score') return text.league.decimal(row[column]);
  // In words, since a spreadsheet would take a leading sign for a formula.
  if (column === 'run') return row.run < 0 ? text.league.lost(-row.run) : text.league.safe(row.run);
  if (!isCount(column)) return String(row[column] ?? '');
  const count = knownCount(row, column);
  return count === null ? '?' : `${count}${row.unseen.includes(column) ? '+' : ''}`;
}

/** Shared by the page, the sheet, the exports and the terminal. */
export function leagueCells(
  rows: readonly LeagueRow[],
  text: Text,
): { head: string[]; rows: string[][]; texts: number[] } {
  // The league spans rulesets, so its wording doesn't depend on the current game.
  const { columns } = text.under({ rules: 'namibia' }).league;
  return {
    head: LEAGUE_COLUMNS.map((column) => columns[column]),
    rows: rows.map((row) => LEAGUE_COLUMNS.map((column) => leagueCell(row, column, text))),
    texts: [LEAGUE_COLUMNS.indexOf('name')],
  };
}
