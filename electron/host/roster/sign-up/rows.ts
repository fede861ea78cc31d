import Papa from 'papaparse';
import type { SignUpFailure } from '../../../../protocol/failure';
import { tidyCell } from './cells';
import { faultAt, MAX_NAMES, TOO_MANY } from './faults';

export const SEPARATORS = ['\t', ';', '|', ','] as const;
/** Null for a list with one name a line. */
export type Separator = (typeof SEPARATORS)[number] | null;

export interface ListRow {
  readonly line: number;
  readonly written: string;
  readonly cells: readonly string[];
}

/** The rows that hold anything, up to the first fault. */
interface Rows {
  readonly rows: ListRow[];
  readonly fault: SignUpFailure | null;
}

/** Leaves room for titles, and for numbered places that nobody has taken. */
const MAX_ROWS = 2 * MAX_NAMES;
/** As many as a spreadsheet has: a longer row is a list that has lost its line ends. */
const MAX_COLUMNS = 16_384;
/** Empty cells, or a line ruled across the list. */
const BLANK = /^[\s,;|"_=:+*–—-]*$/;
const QUOTED = '"[^"]*(?:""[^"]*)*"';
const ALL_QUOTED = new RegExp(`^${QUOTED}$`);

export function filled({ cells }: ListRow): string[] {
  return cells.filter(Boolean);
}

export function withoutQuoted(text: string): string {
  return text.replace(/"[^"]*"/g, '_');
}

/** Here a quote is part of the name, as in "Big" Jim, unless it wraps the whole line. */
function lines(text: string): Rows {
  const rows: ListRow[] = [];
  for (const [at, whole] of text.split('\n').entries()) {
    if (BLANK.test(whole)) continue;
    const written = whole.trim();
    if (/^"[^"]*$/.test(written)) return { rows, fault: faultAt('quote', at + 1, written) };
    const cell = ALL_QUOTED.test(written) ? written.slice(1, -1).replaceAll('""', '"') : written;
    if (rows.push({ line: at + 1, written, cells: [tidyCell(cell)] }) > MAX_ROWS) return { rows, fault: TOO_MANY };
  }
  return { rows, fault: null };
}

function table(text: string, delimiter: string): Rows {
  // Papa Parse sees a quote only as a cell's very first character, not after a space or Excel's equals sign.
  const csv = text.replace(new RegExp(`(^|[${delimiter}]) *=?(${QUOTED})`, 'gm'), '$1$2');
  const rows: ListRow[] = [];
  let fault: SignUpFailure | null = null;
  let [start, line] = [0, 1];
  Papa.parse<string[]>(csv, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }, parser) => {
      const written = csv.slice(start, meta.cursor);
      if (errors.length > 0) fault = faultAt('quote', line, written.replace(/\n.*/s, ''));
      else if (rows.length >= MAX_ROWS || data.length > MAX_COLUMNS) fault = TOO_MANY;
      else if (!BLANK.test(written)) rows.push({ line, written: written.trim(), cells: data.map(tidyCell) });
      if (fault) parser.abort();
      line += written.split('\n').length - 1;
      start = meta.cursor;
    },
  });
  return { rows, fault };
}

export function rowsOf(text: string, separator: Separator): Rows {
  return separator === null ? lines(text) : table(text, separator);
}
