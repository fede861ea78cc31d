import Papa from 'papaparse';
import type { ExportFormat } from '../../protocol/sheet';

const BYTE_ORDER_MARK = '\ufeff';

/** What Excel would take for a formula, or for a number, date or truth value. */
const NOT_PLAIN_TEXT = /^[=+\-@＝＋－＠]|^[\d\s.,:/%()$€£e+-]*\d[\d\s.,:/%()$€£+-]*$|^(?:true|false|wahr|falsch)$/iu;

/** CSV for Excel. In the `texts` columns, an apostrophe stops a cell being read as a formula or number. */
export function csvOf(rows: readonly (readonly string[])[], delimiter: string, texts: readonly number[]): string {
  const guarded = rows.map((row) =>
    row.map((cell, column) => (texts.includes(column) && NOT_PLAIN_TEXT.test(cell) ? `'${cell}` : cell)),
  );
  // Quote both separators, so that a name isn't split where Excel expects the other one.
  const quotes = (cell: string): boolean => /[,;]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse(guarded, { delimiter, quotes })}\r\n`;
}

const NUMBER = /^-?\d+(?:[.,](\d+))?$/;

/** Outside the `texts` columns, what reads as a number is one, and shows as many decimals as it was written with. */
export async function xlsxOf(rows: readonly (readonly string[])[], texts: readonly number[]): Promise<Buffer> {
  const { default: writeWorkbook } = await import('write-excel-file/universal');
  const cells = rows.map((row, line) =>
    row.map((value, column) => {
      const number = texts.includes(column) ? null : NUMBER.exec(value);
      if (!number) return value ? { value, format: '@', ...(line === 0 && { fontWeight: 'bold' as const }) } : null;
      return { value: Number(value.replace(',', '.')), format: (0).toFixed(number[1]?.length ?? 0) };
    }),
  );
  const columns = (rows[0] ?? []).map((_, at) => ({
    width: rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0) + 2,
  }));
  return Buffer.from(await (await writeWorkbook(cells, { columns, stickyRowsCount: 1 }).toBlob()).arrayBuffer());
}

export interface Cells {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** The columns that hold text rather than numbers. */
  readonly texts: readonly number[];
}

/** A table as a file for a page to save, in base64. */
export async function exported(
  { head, rows, texts }: Cells,
  format: ExportFormat,
  delimiter: string,
): Promise<{ file: string }> {
  const all = [head, ...rows];
  return {
    file: (format === 'csv' ? Buffer.from(csvOf(all, delimiter, texts)) : await xlsxOf(all, texts)).toString('base64'),
  };
}
