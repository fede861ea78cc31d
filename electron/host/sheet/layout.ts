import { range } from '../../../engine/list';
import { foldName } from '../../../engine/names';
import type { SheetFailure } from '../../../protocol/failure';
import { columnLetter, type Question, type SheetChoices, type SheetRow } from '../../../protocol/sheet';

/** What one kind of list holds. */
export interface SheetKind<Field extends string> {
  /** For each field, patterns for its heading, the surest first. They see lower-case words without accents. */
  readonly fields: Readonly<Record<Field, readonly RegExp[]>>;
  /** Whether a row whose cells read as these words, and could head these fields, is a row of headings. */
  readonly isHeadings: (words: readonly string[], fields: readonly Field[]) => boolean;
  /** Whether a cell could be this field's, which decides between columns that are headed alike. */
  readonly fits: (field: Field, cell: string) => boolean;
  readonly mostRows: number;
}

export interface Layout<Field extends string> {
  readonly heading: number;
  readonly width: number;
  readonly columns: Partial<Record<Field, number>>;
  readonly questions: Question<Field>[];
  /** Each as wide as the sheet. */
  readonly rows: readonly SheetRow[];
}

const TOP_ROWS = 30;

export function wordsOf(cell: string): string {
  const bare = cell
    .slice(0, 200)
    .normalize('NFD')
    .replace(/\p{M}|\(.*?\)|\[.*?\]/gu, '');
  return bare
    .replace(/(?<=\p{Ll})(?=\p{Lu})|[^\p{L}\p{N}#]+/gu, ' ')
    .toLowerCase()
    .trim();
}

/** The first field that a heading matches, and how surely: 0 is surest. */
function meaningOf<Field extends string>(cell: string, { fields }: SheetKind<Field>): { field: Field; rank: number }[] {
  const words = wordsOf(cell);
  const all = (Object.keys(fields) as Field[]).map((field) => ({
    field,
    rank: fields[field].findIndex((pattern) => pattern.test(words)),
  }));
  return all.filter(({ rank }) => rank >= 0).slice(0, 1);
}

/** Of the rows near the top that could be headings, the first that names most fields. 0 if there is none. */
export function headingLine<Field extends string>(rows: readonly SheetRow[], kind: SheetKind<Field>): number {
  const scores = rows.slice(0, TOP_ROWS).map(({ cells }) => {
    const filled = cells.filter(Boolean);
    const fields = [...new Set(filled.flatMap((cell) => meaningOf(cell, kind)).map(({ field }) => field))];
    return kind.isHeadings(filled.map(wordsOf), fields) ? fields.length + Math.min(filled.length, 2) : 0;
  });
  return rows[scores.indexOf(Math.max(1, ...scores))]?.line ?? 0;
}

/** Whether a column holds anything, and at least half of that fits. */
export function holds(rows: readonly SheetRow[], column: number, fits: (cell: string) => boolean): boolean {
  const filled = rows.map(({ cells }) => cells[column] ?? '').filter(Boolean);
  return filled.length > 0 && filled.filter(fits).length >= filled.length / 2;
}

export function layOut<Field extends string>(
  rows: readonly SheetRow[],
  choices: SheetChoices,
  kind: SheetKind<Field>,
): Layout<Field> | SheetFailure {
  const same = (a: string, b: unknown): boolean => typeof b === 'string' && foldName(a) === foldName(b.trim());
  const given = choices.columns ?? {};
  const headsGiven = ({ cells }: SheetRow): boolean =>
    cells.some((cell) => cell.length > 2 && Object.values(given).some((each) => same(cell, each)));
  const heading = choices.heading ?? rows.slice(0, TOP_ROWS).find(headsGiven)?.line ?? headingLine(rows, kind);
  const all = range(0, (rows[0]?.cells.length ?? 0) - 1);
  const headings = rows.find(({ line }) => line === heading)?.cells ?? [];
  const body = rows.filter(({ line }) => line > heading);
  const fields = Object.keys(kind.fields) as Field[];

  const columns: Layout<Field>['columns'] = {};
  for (const field of fields) {
    const wanted = given[field] ?? null;
    if (wanted === null) continue;
    const found =
      all.find((at) => same(headings[at] ?? '', wanted)) ??
      all.find((at) => at === wanted || same(columnLetter(at), wanted));
    if (found === undefined)
      return {
        code: 'bad-list',
        why: 'no-column',
        wanted: String(wanted),
        among: all.map((at) => headings[at] || columnLetter(at)),
      };
    columns[field] = found;
  }

  const free = all.filter((at) => !Object.values(columns).includes(at));
  const meanings = free.flatMap((at) => meaningOf(headings[at] ?? '', kind).map((meaning) => ({ ...meaning, at })));
  const questions: Question<Field>[] = [];
  for (const field of fields.filter((each) => !(each in given))) {
    const headed = meanings.filter((meaning) => meaning.field === field);
    const fitting = headed.filter(({ at }) => holds(body, at, (cell) => kind.fits(field, cell)));
    const likely = fitting.length > 0 ? fitting : headed.filter(({ rank }) => rank === 0).slice(0, 1);
    const among = likely.filter(({ rank }) => likely.every((other) => other.rank >= rank)).map(({ at }) => at);
    if (among.length > 1) questions.push({ kind: 'column', field, among });
    else if (among.length === 1) columns[field] = among[0];
  }
  return { heading, width: all.length, columns, questions, rows };
}
