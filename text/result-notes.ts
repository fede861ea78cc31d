import { FIGURES } from '../engine/club/book';
import { formatCents, type Currency } from '../engine/club/money';
import type { ResultNote, ResultsPreview } from '../protocol/club';
import type { PreviewRow } from '../protocol/sheet';
import type { Text } from '.';

/** What a row of past results was taken for, as both the console and the command line tell it. */
export function resultNote(
  { note }: PreviewRow<ResultNote>,
  { past, signUp }: Text,
  currency: Currency | null,
): string {
  if (note.kind === 'unreadable') return past.unreadable(past.fields[note.field], note.cell.slice(0, 40));
  if (note.kind !== 'new') return { ...signUp.kinds, ...past.kinds }[note.kind];
  const { result, newcomer, like } = note;
  const figures = FIGURES.flatMap((field) => {
    const figure = result[field];
    return figure === null
      ? []
      : `${past.fields[field]} ${field === 'charged' || field === 'paid' ? formatCents(figure, currency) : figure}`;
  });
  const who = newcomer ? `${result.name} (${like ? signUp.like(like, null) : signUp.kinds.new})` : result.name;
  return [who, past.date(result.night), ...figures].join(' · ');
}

export function resultCounts({ rows }: ResultsPreview): [added: number, known: number] {
  const count = (kind: ResultNote['kind']): number => rows.filter(({ note }) => note.kind === kind).length;
  return [count('new'), count('imported')];
}
