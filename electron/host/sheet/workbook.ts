import type { SheetFailure } from '../../../protocol/failure';
import { MEGABYTES } from '../../../protocol/limits';
import type { SheetRow, Source } from '../../../protocol/sheet';
import { causeOf } from '../../files/errors';
import { entriesOf } from '../../files/zip';

/** The reader fills in every empty cell up to a sheet's last row and column. */
const MOST_CELLS = 2e6;
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;
const MERGED_DOWN = /mergeCell ref="[A-Z]+(\d+):[A-Z]+(?!\1")/;

/** Null if it unpacks too far. */
async function survey(bytes: Buffer): Promise<{ hasMerged: boolean } | null> {
  let [size, cells, hasMerged] = [0, 0, false];
  for await (const entry of entriesOf(bytes)) {
    if ((size += entry.size) > MEGABYTES.unpackedList * 1e6) return null;
    const xml = (await entry.read()).toString('latin1');
    hasMerged ||= MERGED_DOWN.test(xml);
    let [width, height] = [0, 0];
    for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
      const column = Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
      [width, height] = [Math.max(width, column), Math.max(height, Number(row))];
    }
    cells += /row r="\d{8}/.test(xml) ? Infinity : width * height;
  }
  return cells > MOST_CELLS ? null : { hasMerged };
}

/** A date as 2026-03-06, with its time if it has one. A sum such as 0.1 + 0.2 loses its binary tail. */
function written(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 16).replace('T00:00', '').replace('T', ' ');
  return value === null ? '' : String(typeof value === 'number' ? Number(value.toPrecision(15)) : (value as string));
}

/** Takes the `wanted` sheet, or else the first that `isHeaded`. */
export async function readWorkbook(
  bytes: Buffer,
  wanted: string | undefined,
  isHeaded: (rows: SheetRow[]) => boolean,
): Promise<(Source & { rows: SheetRow[] }) | SheetFailure> {
  const { default: read } = await import('read-excel-file/universal');
  try {
    const found = await survey(bytes);
    if (!found) return { code: 'bad-list', why: 'unpacks' };
    const all = (await read(new Uint8Array(bytes).buffer)).flatMap(({ sheet, data }) => {
      const rows = data.flatMap((row, at) => (row.some(written) ? { line: at + 1, cells: row.map(written) } : []));
      return rows.length > 0 ? { sheet, rows } : [];
    });
    const sheets = all.map(({ sheet }) => sheet);
    const taken = all.find(({ sheet, rows }) => (wanted === undefined ? isHeaded(rows) : sheet === wanted));
    if (!taken && wanted !== undefined) return { code: 'bad-list', why: 'no-sheet', wanted, among: sheets };
    return { sheets, text: null, ...found, ...(taken ?? all[0] ?? { sheet: null, rows: [] }) };
  } catch (error) {
    return { code: 'bad-list', why: 'bad-workbook', detail: causeOf(error) };
  }
}
