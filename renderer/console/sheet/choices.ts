import type { SheetChoices } from '../../../protocol/brought-sheet';
import type { SheetPreview } from '../../../protocol/sheet';

/** Changes some of the choices, and shows the sheet afresh. */
export type Change = (more: (before: SheetChoices) => SheetChoices) => void;

/** Gives a column another meaning, or none, and holds the others to what is shown. A field still asked about stays open. */
export function withMeaning(
  { columns, questions }: SheetPreview<string, unknown>,
  fields: object,
  column: number,
  meaning: string,
): SheetChoices {
  const settled = Object.keys(fields).filter(
    (field) => !questions.some((each) => each.kind === 'column' && each.field === field),
  );
  const held = settled.map((field) => [field, columns[field] === column ? null : (columns[field] ?? null)] as const);
  return { merged: undefined, columns: Object.fromEntries(meaning ? [...held, [meaning, column]] : held) };
}
