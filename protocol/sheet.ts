// Pages use the values here, so the schemas are apart, in `brought-sheet.ts`.

export const ENCODINGS = [
  'utf-8',
  'utf-16',
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'macintosh',
  'cp850',
] as const;
/** The first is for a list with one name a line. */
export const SEPARATORS = ['', '\t', ';', '|', ','] as const;
export type Separator = (typeof SEPARATORS)[number];

export const EXPORT_FORMATS = ['xlsx', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const RESULT_FIELDS = ['date', 'name', 'games', 'losses', 'legs', 'charged', 'paid'] as const;
export type ResultField = (typeof RESULT_FIELDS)[number];

/** Headings may stand in this many rows. */
export const TOP_ROWS = 30;

export interface SheetRow {
  /** As an editor or a spreadsheet numbers it. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface PreviewRow<Note> extends SheetRow {
  readonly ticked: boolean;
  /** Nothing is imported while a row has one. Ticking it by hand settles one that is only `unsure`. */
  readonly doubt: 'wrong' | 'unsure' | null;
  readonly note: Note;
}

/** `among` is the columns that could hold the field. */
export type Question<Field> =
  | { readonly kind: 'column'; readonly field: Field; readonly among: readonly number[] }
  | { readonly kind: 'dates'; readonly field: Field; readonly example: string }
  | { readonly kind: 'merged'; readonly field: Field; readonly lines: readonly number[] };

export interface Source {
  /** A workbook's sheets that hold anything, and the one that was read. */
  readonly sheets: readonly string[];
  readonly sheet: string | null;
  /** Whether a workbook has cells that are merged downward. */
  readonly hasMerged?: boolean;
  /** Null for a workbook. */
  readonly text: { readonly encoding: string; readonly separator: Separator } | null;
}

export interface SheetPreview<Field extends string, Note> extends Source {
  readonly heading: number;
  readonly width: number;
  readonly columns: Readonly<Partial<Record<Field, number>>>;
  readonly questions: readonly Question<Field>[];
  readonly rows: readonly PreviewRow<Note>[];
}

export function isSettled({ questions, rows }: SheetPreview<string, unknown>): boolean {
  return questions.length === 0 && !rows.some(({ doubt }) => doubt);
}

/** A, B, … Z, AA. */
export function columnLetter(index: number): string {
  return (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
