import { tidyName } from '../../../engine/names';
import { isFailure, type SheetFailure } from '../../../protocol/failure';
import { MEGABYTES } from '../../../protocol/limits';
import type { SheetChoices } from '../../../protocol/brought-sheet';
import type { SheetPreview, SheetRow } from '../../../protocol/sheet';
import { headingLine, layOut, type SheetKind } from './layout';
import { readText } from './text';
import { readWorkbook } from './workbook';

export type Sheet<Field extends string> = Omit<SheetPreview<Field, unknown>, 'rows'> & {
  readonly rows: readonly SheetRow[];
};

const [ZIP, OLD_OFFICE] = ['504b0304', 'd0cf11e0'];
/** What editors and chat apps insert unseen, except the joiners that Persian and emoji need. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202c\u2060\u2066-\u2069\ufeff]/g;
/** Excel's two ways of keeping a cell text. An apostrophe before anything else is a name's own, as in 't Hart. */
const GUARD = /^="(.*)"$|^'(?=[=+\-@＝＋－＠\d]|(?:true|false|wahr|falsch)$)/i;
/** Nothing, or a line ruled across the list. */
const BLANK = /^[\s,;|"_=:+*–—-]*$/;
const MOST_COLUMNS = 500;

function tidyCell(cell: string): string {
  const seen = cell.replace(INVISIBLE, '').replace(/\p{Zs}+/gu, ' ');
  return tidyName(seen.trim().replace(GUARD, '$1'));
}

/** The one reader of pasted lists, CSV files and workbooks. Every row that it gives is as wide as the sheet. */
export async function readSheet<Field extends string>(
  bytes: Buffer,
  choices: SheetChoices,
  kind: SheetKind<Field>,
): Promise<Sheet<Field> | SheetFailure> {
  const start = bytes.toString('hex', 0, 4);
  if (bytes.length > MEGABYTES.list * 1e6) return { code: 'bad-list', why: 'too-large' };
  if (start === OLD_OFFICE) return { code: 'bad-list', why: 'old-workbook' };
  const isHeaded = (rows: readonly SheetRow[]): boolean => headingLine(rows, kind) > 0;
  const read =
    start === ZIP ? await readWorkbook(bytes, choices.sheet, isHeaded) : readText(bytes, choices, kind.mostRows);
  if (isFailure(read)) return read;

  // Many cells of a workbook can share one long text.
  const letters = read.rows.reduce((sum, { cells }) => cells.reduce((more, { length }) => more + length, sum), 0);
  if (letters > MEGABYTES.unpackedList * 1e6) return { code: 'bad-list', why: 'unpacks' };
  const filled = read.rows.filter(({ cells }) => !cells.every((cell) => BLANK.test(cell)));
  const width = filled.reduce((most, { cells }) => Math.max(most, cells.map(Boolean).lastIndexOf(true) + 1), 0);
  if (width === 0) return { code: 'bad-list', why: 'empty' };
  if (width > MOST_COLUMNS || read.rows.length > kind.mostRows) return { code: 'bad-list', why: 'too-many' };
  const rows = filled.map(({ line, cells }) => ({
    line,
    cells: Array.from({ length: width }, (_, at) => tidyCell(choices.cells?.[`${line}:${at}`] ?? cells[at] ?? '')),
  }));
  const layout = layOut(rows, choices, kind);
  return isFailure(layout) ? layout : { ...read, ...layout, width, rows };
}
