import { SUFFIX } from './cells';
import { headingRow, likeness, TOP_ROWS } from './headings';
import { isAside, isTitle } from './asides';
import { filled, rowsOf, SEPARATORS, withoutQuoted, type Separator } from './rows';

/** Excel's own first line, such as `sep=;`. */
const DECLARATION = /^"?sep=([\t;|,])"?[\t;|, ]*$/im;
const COMMA_IN_NAME = new RegExp(`, ?${SUFFIX.source}(?= *(?:,|$))|,$`, 'gi');

/** The separator that splits a row near the top into the best headings. */
function byHeadings(top: string): Separator {
  const likenesses = SEPARATORS.map((separator) => {
    const row = headingRow(rowsOf(top, separator).rows);
    return row && filled(row).length > 1 ? likeness(row) : 0;
  });
  return SEPARATORS[likenesses.indexOf(Math.max(1, ...likenesses))] ?? null;
}

/** People put a space after the comma in a name, and programs put none between cells. */
function commasSeparate(lines: readonly string[], headed: boolean): boolean {
  const rest = lines.map((line) => line.replace(COMMA_IN_NAME, ''));
  if (lines.every((line) => line.endsWith(',')) || rest.some((line) => /,\S/.test(line))) return true;
  return !headed && rest.filter((line) => line.includes(',')).length > lines.length / 2;
}

/** Papa Parse's own guess goes by the count of cells alone, so a title or "van Wyk, Jr." would mislead it. */
function guess(text: string): Separator {
  const lines = text.split(/\n+/).filter((line) => /[\p{L}\p{N}]/u.test(line));
  const top = lines.slice(0, TOP_ROWS).join('\n');
  const headed = byHeadings(top);
  if (headed) return headed;
  const heading = headingRow(rowsOf(top, null).rows);
  const body = lines
    .slice(heading ? heading.line - 1 : 0)
    .map((line) => withoutQuoted(line).trim())
    .filter((line, at) => !isAside(line) && !(at === 0 && isTitle(line)));
  const counts = SEPARATORS.map((each) => (each === ',' ? 0 : body.filter((line) => line.includes(each)).length));
  const commonest = SEPARATORS[counts.indexOf(Math.max(1, ...counts))];
  return commonest ?? (commasSeparate(body, heading !== null) ? ',' : null);
}

/** Finds the separator. The returned text has any `sep=` line blanked, so line numbers don't change. */
export function separate(text: string): { readonly text: string; readonly separator: Separator } {
  const declared = DECLARATION.exec(text)?.[1];
  const separator = SEPARATORS.find((each) => each === declared) ?? guess(text);
  return { text: text.replace(DECLARATION, ''), separator };
}
