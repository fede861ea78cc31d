import { tidyName } from '../../../engine/names';
import { isFailure, type SheetFailure } from '../../../protocol/failure';
import { MEGABYTES } from '../../../protocol/limits';
import type { SheetChoices, SheetRow, Source } from '../../../protocol/sheet';
import { decodeText, encodingOf } from '../../files/decode';
import { layOut, headingLine, type Layout, type SheetKind } from './layout';
import { plainText, rowsOf, separatorOf } from './text';
import { sheetsOf } from './workbook';

const [ZIP, OLD_OFFICE] = ['504b0304', 'd0cf11e0'];
const DOCUMENT = /\0|^.PNG|^\s*(?:%PDF-|\{\\rtf|<(?:\?xml|!doctype|html|table)\b|BEGIN:VCARD|(?:\[\s*)?\{\s*"|\[\s*")/i;
/** Invisible characters that editors and chat apps insert, except the joiners that Persian and emoji need. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202c\u2060\u2066-\u2069\ufeff]/g;
/** Excel's two ways of keeping a cell text. An apostrophe before anything else is a name's own, as in 't Hart. */
const GUARD = /^="(.*)"$|^'(?=[=+\-@＝＋－＠\d]|(?:true|false|wahr|falsch)$)/i;
/** Nothing, or a line ruled across the list. */
const BLANK = /^[\s,;|"_=:+*–—-]*$/;
const MOST_COLUMNS = 500;

function tidyCell(cell: string): string {
  return tidyName(
    cell
      .replace(INVISIBLE, '')
      .trim()
      .replace(GUARD, '$1')
      .replace(/\p{Zs}+/gu, ' '),
  );
}

function tidy(rows: readonly SheetRow[]): SheetRow[] {
  return rows.flatMap(({ line, cells }) => {
    const tidied = cells.map(tidyCell);
    while (tidied.at(-1) === '') tidied.pop();
    return tidied.every((cell) => BLANK.test(cell)) ? [] : { line, cells: tidied };
  });
}

type Read = (Source & { readonly rows: SheetRow[] }) | SheetFailure;

function readText(bytes: Buffer, choices: SheetChoices, mostRows: number): Read {
  const encoding = choices.encoding ?? encodingOf(bytes);
  const text = plainText(decodeText(bytes, encoding));
  if (DOCUMENT.test(text) || DOCUMENT.test(bytes.toString('latin1', 0, 4).replaceAll('\0', '')))
    return { code: 'bad-list', why: 'not-text' };
  const separator = choices.separator ?? separatorOf(text);
  const rows = rowsOf(text, separator, mostRows);
  return isFailure(rows) ? rows : { sheets: [], sheet: null, text: { encoding, separator }, rows };
}

/** Takes the first sheet that has headings, unless another is asked for. */
async function readWorkbook<Field extends string>(
  bytes: Buffer,
  { sheet: wanted }: SheetChoices,
  kind: SheetKind<Field>,
): Promise<Read> {
  const all = await sheetsOf(bytes);
  if (isFailure(all)) return all;
  const used = all.filter(({ rows }) => rows.length > 0);
  const sheets = used.map(({ name }) => name);
  const taken = used.find(({ name, rows }) => (wanted === undefined ? headingLine(rows, kind) > 0 : name === wanted));
  if (!taken && wanted !== undefined) return { code: 'bad-list', why: 'no-sheet', wanted, among: sheets };
  const { name = null, rows = [] } = taken ?? used[0] ?? {};
  return { sheets, sheet: name, text: null, rows };
}

/** The one reader of pasted lists, CSV files and workbooks. `kind` says what the columns may mean. */
export async function readSheet<Field extends string>(
  bytes: Buffer,
  choices: SheetChoices,
  kind: SheetKind<Field>,
): Promise<(Source & Layout<Field>) | SheetFailure> {
  const start = bytes.toString('hex', 0, 4);
  if (bytes.length > MEGABYTES.list * 1e6) return { code: 'bad-list', why: 'too-large' };
  if (start === OLD_OFFICE) return { code: 'bad-list', why: 'old-workbook' };
  const read = start === ZIP ? await readWorkbook(bytes, choices, kind) : readText(bytes, choices, kind.mostRows);
  if (isFailure(read)) return read;
  if (read.rows.length > kind.mostRows) return { code: 'bad-list', why: 'too-many' };

  const retyped = ({ line, cells }: SheetRow, width: number): SheetRow => ({
    line,
    cells: Array.from({ length: width }, (_, at) => choices.cells?.[`${line}:${at}`] ?? cells[at] ?? '').map(tidyName),
  });
  const rows = tidy(read.rows);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (width === 0 || width > MOST_COLUMNS) return { code: 'bad-list', why: width === 0 ? 'empty' : 'too-many' };
  const layout = layOut(
    rows.map((row) => retyped(row, width)),
    choices,
    kind,
  );
  return isFailure(layout) ? layout : { ...read, ...layout };
}
