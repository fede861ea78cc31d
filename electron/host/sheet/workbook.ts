import type { SheetFailure } from '../../../protocol/failure';
import { MEGABYTES } from '../../../protocol/limits';
import type { SheetRow } from '../../../protocol/sheet';
import { causeOf } from '../../files/errors';
import { entriesOf } from '../../files/zip';

/** The reader fills in every empty cell up to a sheet's last row and column. */
const MOST_CELLS = 2e6;
const FILLED_CELL = /<(?:\w+:)?c\s[^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!\/)>/g;

function extentOf(xml: string): number {
  let [width, height] = [0, 0];
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    width = Math.max(
      width,
      Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0),
    );
    height = Math.max(height, Number(row));
  }
  return width * height;
}

async function unpacksTooFar(bytes: Buffer): Promise<boolean> {
  let [size, cells] = [0, 0];
  for await (const entry of entriesOf(bytes)) {
    if ((size += entry.size) > MEGABYTES.unpackedList * 1e6) return true;
    if ((cells += extentOf((await entry.read()).toString('latin1'))) > MOST_CELLS) return true;
  }
  return false;
}

/** A date as 2026-03-06, with its time if it has one. A sum such as 0.1 + 0.2 loses its binary tail. */
function written(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 16).replace('T00:00', '').replace('T', ' ');
  return typeof value === 'number'
    ? String(Number(value.toPrecision(15)))
    : typeof value === 'string' || typeof value === 'boolean'
      ? String(value)
      : '';
}

export async function sheetsOf(bytes: Buffer): Promise<{ name: string; rows: SheetRow[] }[] | SheetFailure> {
  const { default: readWorkbook } = await import('read-excel-file/universal');
  try {
    if (await unpacksTooFar(bytes)) return { code: 'bad-list', why: 'unpacks' };
    return (await readWorkbook(new Uint8Array(bytes).buffer)).map(({ sheet, data }) => ({
      name: sheet,
      rows: data.flatMap((row, at) =>
        row.some((cell) => cell !== null) ? { line: at + 1, cells: row.map(written) } : [],
      ),
    }));
  } catch (error) {
    return { code: 'bad-list', why: 'bad-workbook', detail: causeOf(error) };
  }
}
