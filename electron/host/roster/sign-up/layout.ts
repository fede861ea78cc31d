import { range } from '../../../../engine/list';
import { isFailure, type SignUpFailure } from '../../../../protocol/failure';
import { isAside, isTitle } from './asides';
import { isWordy } from './cells';
import { faultAt } from './faults';
import { headingRow, headingsOf, type Heading } from './headings';
import { isFirstMark, isMarked } from './marks';
import { filled, type ListRow } from './rows';

export interface ColumnLayout {
  readonly titles: readonly ListRow[];
  readonly headings: ListRow | null;
  readonly body: readonly ListRow[];
  /** One column, or a first name's and a surname's. */
  readonly name: readonly number[];
  readonly team: number | null;
}

function wordyColumns(rows: readonly ListRow[]): number[] {
  const votes = new Map<number, number>();
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) {
      if (cell) votes.set(column, (votes.get(column) ?? 0) + (isWordy(cell) ? 1 : -1));
    }
  }
  return [...votes].flatMap(([column, vote]) => (vote >= 0 ? [column] : []));
}

/** With no headings, the names are in the only column of words. */
function unheaded(rows: readonly ListRow[]): Pick<ColumnLayout, 'name' | 'team'> | SignUpFailure {
  const listed = rows.filter(({ cells }) => !cells.some(isAside));
  const wide = listed.filter((row) => filled(row).length > 1);
  const wordy = wordyColumns(wide.length > 0 ? wide : listed);
  const [first] = [...wide, ...listed];
  if (first && headingsOf(first).includes('team')) return faultAt('no-name-column', first.line, first.written);
  if (!first || wordy.length === 1 || (wordy.length === 0 && wide.length === 0)) {
    return { name: [wordy[0] ?? first?.cells.findIndex(Boolean) ?? 0], team: null };
  }
  const { line, written } = wide.find(({ cells }) => cells.filter(isWordy).length > 1) ?? first;
  return faultAt(wordy.length > 0 ? 'no-headings' : 'no-name-column', line, written);
}

function headed(row: ListRow, body: readonly ListRow[]): Pick<ColumnLayout, 'name' | 'team'> | SignUpFailure {
  const headings = headingsOf(row);
  const wordy = new Set(wordyColumns(body));
  const under = (heading: Heading | null): number[] => {
    const columns = range(0, headings.length - 1).filter((column) => headings[column] === heading);
    // With both "Player" and "Name" columns, one may hold only numbers.
    const worded = columns.filter((column) => wordy.has(column));
    return heading === null || (columns.length > 1 && worded.length > 0) ? worded : columns;
  };
  const [whole, first, last] = [under('name'), under('first'), under('last')];
  const teams = [under('team'), under('club')].find(({ length }) => length > 0) ?? [];
  // Beside "Vorname", "Name" is the surname; beside "Surname", it is the first name.
  const parts = first.length > 0 && last.length > 0 ? [...first, ...last] : [...first, ...whole, ...last];
  const name = [parts, under('nickname'), under(null)].find(({ length }) => length > 0) ?? [];
  if ([whole, first, last].some(({ length }) => length > 1)) return faultAt('two-name-columns', row.line, row.written);
  if (teams.length > 1) return faultAt('two-team-columns', row.line, row.written);
  if (parts.length === 0 && name.length !== 1) return faultAt('no-name-column', row.line, row.written);
  return { name, team: teams[0] ?? null };
}

function titleCount(rows: readonly ListRow[]): number {
  const texts = rows.map((row) => filled(row).join(' '));
  const firstMarked = texts.findIndex(isMarked);
  const counted = texts.filter(isMarked).length > firstMarked && isFirstMark(texts[firstMarked] ?? '');
  if (counted) return firstMarked;
  const firstName = rows.findIndex(
    (row) => filled(row).length > 1 || !filled(row).every((cell) => isTitle(cell) || isAside(cell)),
  );
  return Math.max(0, firstName);
}

export function layoutOf(rows: readonly ListRow[]): ColumnLayout | SignUpFailure {
  const headings = headingRow(rows);
  const above = headings ? rows.indexOf(headings) : titleCount(rows);
  const body = rows.slice(headings ? above + 1 : above);
  // A lone "Players" may as well be a title, and says nothing of the columns under it.
  const wide = headings !== null && filled(headings).length > 1;
  const columns = wide ? headed(headings, body) : unheaded(body);
  return isFailure(columns)
    ? columns
    : { titles: rows.slice(0, above), headings: wide ? headings : null, body, ...columns };
}
