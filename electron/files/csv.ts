import Papa from 'papaparse';

const BYTE_ORDER_MARK = '\ufeff';

/** What Excel would take for a formula, or for a number, date or truth value. */
const NOT_PLAIN_TEXT = /^[=+\-@＝＋－＠]|^[\d\s.,:/%()$€£e+-]*\d[\d\s.,:/%()$€£+-]*$|^(?:true|false|wahr|falsch)$/iu;

/** A table that Excel opens as it is. In the columns that hold users' `texts`, an apostrophe keeps each one text. */
export function csvOf(rows: readonly (readonly string[])[], delimiter: string, texts: readonly number[]): string {
  const guarded = rows.map((row) =>
    row.map((cell, column) => (texts.includes(column) && NOT_PLAIN_TEXT.test(cell) ? `'${cell}` : cell)),
  );
  // Where Excel expects the other separator, quotes still keep a name from starting a cell of its own.
  const quotes = (cell: string): boolean => /[,;]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse(guarded, { delimiter, quotes })}\r\n`;
}
