import { nameFault } from '../../../../engine/names';
import { isFailure, type SignUpFailure } from '../../../../protocol/failure';
import type { SignUpEntry } from '../../../../protocol/roster';
import { isAside } from './asides';
import { isGarbled, isWordy, SUFFIX, teamIn } from './cells';
import { faultAt, MAX_NAMES, quote, TOO_MANY, type SignUpList } from './faults';
import { layoutOf, type ColumnLayout } from './layout';
import { unmarking } from './marks';
import { plainText } from './plain-text';
import { filled, rowsOf, type ListRow } from './rows';
import { separate } from './separator';

const ONLY_SUFFIX = new RegExp(`^${SUFFIX.source}$`, 'i');

function nameIn({ cells }: ListRow, { name }: ColumnLayout): string {
  const [first = '', last = ''] = name.map((column) => cells[column] ?? '');
  // One of the two may hold the whole name already.
  if (last.startsWith(`${first} `)) return last;
  return first.endsWith(` ${last}`) ? first : `${first} ${last}`.trim();
}

/** Whether a row's cells are shifted, as by a comma in a name. */
function spills({ cells, written }: ListRow, { headings, team }: ColumnLayout): boolean {
  if (!headings) return false;
  const suffixForTeam = team !== null && written.includes(',') && /^[js]/i.test(cells[team] ?? '');
  return cells.slice(headings.cells.length).some(Boolean) || (suffixForTeam && ONLY_SUFFIX.test(cells[team] ?? ''));
}

function faultIn(line: number, text: string, why: 'bad-name' | 'bad-team'): SignUpFailure | null {
  if (text.includes('\n')) return faultAt('line-break', line, text);
  if (isGarbled(text)) return faultAt('garbled', line, text);
  const fault = nameFault(text);
  return fault && { code: 'bad-list', why, fault, ...quote(line, text) };
}

function listIn(layout: ColumnLayout): SignUpList | SignUpFailure {
  const unmarked = unmarking(layout.body.map((row) => nameIn(row, layout)));
  const headingsAgain = layout.headings && nameIn(layout.headings, layout);
  const entries: SignUpEntry[] = [];
  const leftOut = [...layout.titles];
  for (const row of layout.body) {
    const { line, cells } = row;
    const name = unmarked(nameIn(row, layout));
    if (!name || name === headingsAgain || isAside(name) || (!isWordy(name) && cells.some(isAside))) {
      if (cells.some(isWordy)) leftOut.push(row);
      continue;
    }
    const team = layout.team === null ? null : teamIn(cells[layout.team] ?? '');
    if (spills(row, layout)) return faultAt('extra-cells', line, row.written);
    const fault = faultIn(line, name, 'bad-name') ?? (team === null ? null : faultIn(line, team, 'bad-team'));
    if (fault) return fault;
    if (entries.push({ line, name, team }) > MAX_NAMES) return TOO_MANY;
  }
  if (entries.length === 0) return { code: 'bad-list', why: 'empty' };
  return { entries, leftOut: leftOut.map((row) => quote(row.line, filled(row).join(', '))) };
}

/** The one reader of pasted lists, CSV and text files. It takes all of a list or none. */
export function readList(file: Buffer): SignUpList | SignUpFailure {
  const plain = plainText(file);
  if (isFailure(plain)) return plain;
  const { text, separator } = separate(plain.text);
  const { rows, fault } = rowsOf(text, separator);
  if (fault) return fault;
  const layout = layoutOf(rows);
  return isFailure(layout) ? layout : listIn(layout);
}
