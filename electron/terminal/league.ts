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
import { codeOf, UserError } from '../files/errors';
import { csvOf } from '../files/spreadsheet';
import { History } from '../host/records/history';
import type { Settings } from '../host/settings/format';
import { Inventory } from '../host/tables/journal/inventory';
import { findLostGames } from '../host/tables/journal/survey';
import { aligned } from './columns';
import { peek, unreadable } from './peek';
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

function asCsv({ rows }: League, text: Text): string {
  const cells = leagueCells(
    rows.map((row) => ({ ...row, name: printable(row.name) })),
    text,
  );
  return csvOf([cells.head, ...cells.rows], text.csvSeparator, cells.texts);
}

function heading(chosen: Period | Season, { games }: League, { league }: Text): string {
  const title = 'name' in chosen ? `${league.title}: ${chosen.name}` : league.title;
  return [title, league.span(chosen), league.games(games)].join(' · ');
}

function asText({ rows, minGames }: League, text: Text): string[] {
  if (rows.length === 0) return [text.league.empty];
  const { head, rows: body } = leagueCells(rows, text);
  const lines = aligned([head, ...body], 2);
  const unplaced = rows.findIndex(({ place }) => place === null);
  if (unplaced >= 0) lines.splice(unplaced + 1, 0, '', text.league.unplaced(minGames));
  const legend = rows.some(({ unseen }) => unseen.length > 0) ? [text.league.legend] : [];
  return [...lines, '', text.league.formula, ...legend];
}

async function leagueIn(data: string, settings: Settings, chosen: Period): Promise<League> {
  const losses = [...findLostGames(new Inventory(data))].filter((loss) => loss !== null);
  return await new History(data, () => ({ settings, losses, tonight: null })).league(chosen);
}

/** It only reads the games, so it works beside a running scoreboard. */
export async function league(options: Options): Promise<void> {
  const { data, settings } = peek(options.data);
  const text = textFor('namibia', localeOf(settings.preferences));
  const chosen = periodOf(options, settings.league.seasons);
  const table = await leagueIn(data, settings, chosen).catch((error: unknown) => {
    throw codeOf(error) ? unreadable(error, options.data) : error;
  });
  if (table.damaged > 0) warn([text.league.damaged(table.damaged)]);
  if (options.xlsx !== undefined) await saveWorkbook(options.xlsx, leagueCells(table.rows, text));
  else if (options.csv) process.stdout.write(asCsv(table, text));
  else if (options.json) printJson(table.rows.map(asJson));
  else print([heading(chosen, table, text), '', ...asText(table, text)]);
}
