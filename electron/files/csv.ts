import Papa from 'papaparse';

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
