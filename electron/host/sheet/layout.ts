import { foldName } from '../../../engine/names';
import type { SheetFailure } from '../../../protocol/failure';
import type { SheetChoices } from '../../../protocol/brought-sheet';
import { columnLetter, TOP_ROWS, type SheetPreview, type SheetRow } from '../../../protocol/sheet';

/** What one kind of list holds. Its patterns see a heading as lower-case words without accents. */
export interface SheetKind<Field extends string> {
  /** A heading means what the first match says. Of two columns for one field, the earlier match is taken. */
  readonly headings: readonly (readonly [Field | null, RegExp])[];
  /** A row of headings has a cell that matches `alone`, or else several cells, of which one heads a `key` field. */
  readonly alone: RegExp;
  readonly key: readonly Field[];
  readonly mostRows: number;
}

export type Layout<Field extends string> = Pick<SheetPreview<Field, unknown>, 'heading' | 'columns' | 'questions'>;

export function wordsOf(cell: string): string {
  const bare = cell
    .slice(0, 200)
    .normalize('NFD')
    .replace(/\p{M}|\([^()]*\)/gu, '');
  return (bare.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|#/gu) ?? []).join(' ').toLowerCase();
}

function meaningOf<Field extends string>(cell: string, { headings }: SheetKind<Field>): [Field | null, number] {
  const rank = headings.findIndex(([, pattern]) => pattern.test(wordsOf(cell)));
  return [headings[rank]?.[0] ?? null, rank];
}

/** Of the rows near the top that could be headings, the first that names most fields. 0 if there is none. */
export function headingLine<Field extends string>(rows: readonly SheetRow[], kind: SheetKind<Field>): number {
  const scores = rows.slice(0, TOP_ROWS).map(({ cells }, at) => {
    const filled = cells.filter(Boolean);
    const fields = new Set(filled.flatMap((cell) => meaningOf(cell, kind)[0] ?? []));
    // Further down a plain list, "Players" is a caption or a name.
    if (filled.length === 1 && at > 2) return 0;
    const keyed = filled.length > 1 && kind.key.some((field) => fields.has(field));
    return keyed || filled.some((cell) => kind.alone.test(wordsOf(cell))) ? fields.size + Number(filled.length > 1) : 0;
  });
  return rows[scores.indexOf(Math.max(1, ...scores))]?.line ?? 0;
}

/** Finds the headings and the columns. What the person has chosen comes before any guess. */
export function layOut<Field extends string>(
  rows: readonly SheetRow[],
  choices: SheetChoices,
  kind: SheetKind<Field>,
): Layout<Field> | SheetFailure {
  const given = Object.entries(choices.columns ?? {});
  const same = (a: string, b: unknown): boolean => typeof b === 'string' && foldName(a) === foldName(b.trim());
  const named = rows.find(({ cells }) => cells.some((cell) => cell.length > 2 && given.some(([, b]) => same(cell, b))));
  const heading = choices.heading ?? named?.line ?? headingLine(rows, kind);
  const headings = rows.find(({ line }) => line === heading)?.cells ?? rows[0]?.cells.map(() => '') ?? [];

  const columns = new Map<string, number>();
  for (const [field, wanted] of given.filter(([, each]) => each !== null)) {
    const byHeading = headings.findIndex((each) => same(each, wanted));
    const found =
      byHeading >= 0 ? byHeading : headings.findIndex((_, at) => at === wanted || same(columnLetter(at), wanted));
    const among = headings.map((each, at) => each || columnLetter(at));
    if (found < 0) return { code: 'bad-list', why: 'no-column', wanted: String(wanted), among };
    columns.set(field, found);
  }

  const isEmpty = (at: number): boolean => !rows.some(({ line, cells }) => line > heading && cells[at]);
  const ranks = headings.map((cell, at) =>
    [...columns.values()].includes(at) || isEmpty(at) ? -1 : meaningOf(cell, kind)[1],
  );
  const decided = new Set(given.map(([field]) => field));
  const questions = kind.headings.flatMap(([field], rank) => {
    const among = ranks.flatMap((each, at) => (each === rank ? at : []));
    if (!field || decided.has(field) || among[0] === undefined) return [];
    decided.add(field);
    if (among.length === 1) columns.set(field, among[0]);
    return among.length > 1 ? ({ kind: 'column', field, among } as const) : [];
  });
  return { heading, columns: Object.fromEntries(columns) as Layout<Field>['columns'], questions };
}
