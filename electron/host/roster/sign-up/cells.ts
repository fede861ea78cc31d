import { tidyName } from '../../../../engine/names';

/** Excel's two ways of keeping a cell text. An apostrophe before anything else is a name's own, as in 't Hart. */
const AS_FORMULA = /^="(.*)"$/;
const GUARD = /^'(?=[=+\-@＝＋－＠\d]|(?:true|false|wahr|falsch)$)/i;

const ANSWER = /^(?:yes|no|y|n|x|ja|j|nein|nee|true|false|wahr|falsch|(?:un)?paid|bezahlt|offen|betaal)$/i;
const AMOUNT = /^(?:N\$|R|NAD|EUR)? ?\d[\d.,]* ?(?:EUR|Euro)?$/;
const ADDRESS = /\w@[\w-]+\.\w/;
const NOTHING = /^(?:[-–—]*|#?n\/a|#nv|none|null|keine?s?|geen)$/i;

/** Lost letters, UTF-8 read as Windows-1252, and the umlauts of DOS and old Macs read the same way. */
const GARBLED = /\ufffd|Ã[\u0080-\u00bfŸ„–œ]|â€|\p{L}[\u0081Ÿ„”]\p{Ll}/u;

/** What follows a comma and still belongs to the name. */
export const SUFFIX = /(?:[js]n?r|jun|sen|junior|senior|ii|iii|iv|esq|phd)\.?/i;

export function tidyCell(cell: string): string {
  const inner = cell.trim().replace(AS_FORMULA, '$1');
  return tidyName(inner.replace(GUARD, '').replace(/[ \t]+/g, ' '));
}

/** Whether it could be a name or a team, and is not a number, a date, an e-mail address or a tick. */
export function isWordy(cell: string): boolean {
  return /\p{L}/u.test(cell) && ![ANSWER, AMOUNT, ADDRESS].some((pattern) => pattern.test(cell));
}

export function isGarbled(cell: string): boolean {
  return GARBLED.test(cell);
}

export function teamIn(cell: string): string | null {
  return NOTHING.test(cell) ? null : cell;
}
