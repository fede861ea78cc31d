import { foldName, tidyName } from '../../engine/names';
import { knownCount, type LeagueRow } from '../../engine/records/league';
import { COUNTS, SIGHTINGS } from '../../engine/records/record';
import { isFailure } from '../../protocol/failure';
import { parse } from '../../protocol/parse';
import { period, type League, type Period, type Season } from '../../protocol/records';
import type { Text } from '../../text';
import { localeOf, textFor } from '../../text/languages';
import { leagueCells } from '../../text/league-table';
import { terminal } from '../../text/terminal';
import { UserError } from '../files/errors';
import { csvOf } from '../files/spreadsheet';
import { aligned } from './columns';
import { fromHistory, peek } from './peek';
import { print, printable, printJson, warn } from './print';
import { saveWorkbook } from './workbook';

interface Options extends Partial<Record<'data' | 'season' | 'from' | 'to' | 'xlsx', string>> {
  readonly json?: boolean;
  readonly csv?: boolean;
}

function periodOf({ season, from, to }: Options, seasons: readonly Season[]): Period | Season {
  if (season === undefined) {
    const dates = parse(period, { from, to });
    if (isFailure(dates)) throw new UserError(`--${'detail' in dates ? dates.detail : dates.code}.`);
    return dates;
  }
  const found = seasons.find(({ name }) => foldName(name) === foldName(tidyName(season)));
  if (found) return found;
  const cure = seasons.length > 0 ? terminal.pickFrom(seasons.map(({ name }) => name)) : terminal.useDates;
  throw new UserError(terminal.noSeason(season, cure));
}

function asJson({ unseen, ...row }: LeagueRow): object {
  const counts = SIGHTINGS.map((what) => [what, knownCount({ ...row, unseen }, what)] as const);
  return {
    ...row,
    ...Object.fromEntries(counts),
    atLeast: COUNTS.filter((what) => (row[what] > 0 || what === 'legs') && unseen.includes(what)),
  };
}

function asCsv(table: League, text: Text): string {
  const cells = leagueCells({ ...table, rows: table.rows.map((row) => ({ ...row, name: printable(row.name) })) }, text);
  return csvOf([cells.head, ...cells.rows], text.csvSeparator, cells.texts);
}

function heading(chosen: Period | Season, { games }: League, { league }: Text): string {
  const title = 'name' in chosen ? `${league.title}: ${chosen.name}` : league.title;
  return [title, league.span(chosen), league.games(games)].join(' · ');
}

function asText({ rows, minGames, rankBy }: League, text: Text): string[] {
  if (rows.length === 0) return [text.league.empty];
  const { head, rows: body } = leagueCells(
    { rows: rows.map((row) => (row.imported ? { ...row, name: `${row.name} *` } : row)), rankBy },
    text,
  );
  const lines = aligned([head, ...body], 2);
  const unplaced = rows.findIndex(({ place }) => place === null);
  if (unplaced >= 0) lines.splice(unplaced + 1, 0, '', text.league.unplaced(minGames));
  const legend = rows.some(({ unseen }) => unseen.length > 0) ? [text.league.legend] : [];
  return [
    ...lines,
    '',
    text.league.formula,
    ...(rankBy === 'score' ? [] : [text.league.rankedBy[rankBy]]),
    ...legend,
    ...(rows.some(({ imported }) => imported) ? [text.league.importedMark] : []),
  ];
}

/** It only reads the games, so it works beside a running scoreboard. */
export async function league(options: Options): Promise<void> {
  const { settings } = peek(options.data);
  const text = textFor('namibia', localeOf(settings.preferences));
  const chosen = periodOf(options, settings.league.seasons);
  const table = await fromHistory(options.data, (history) => history.league(chosen));
  if (table.damaged > 0) warn([text.league.damaged(table.damaged)]);
  if (options.xlsx !== undefined) await saveWorkbook(options.xlsx, leagueCells(table, text));
  else if (options.csv) process.stdout.write(asCsv(table, text));
  else if (options.json) printJson(table.rows.map(asJson));
  else print([heading(chosen, table, text), '', ...asText(table, text)]);
}
