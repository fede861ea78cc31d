import { FIGURES, pastResults, type BookLine, type PastResult } from '../../../engine/club/book';
import { foldName } from '../../../engine/names';
import type { SheetChoices } from '../../../protocol/brought-sheet';
import type { ResultsPreview } from '../../../protocol/club';
import type { Failure, SheetFailure } from '../../../protocol/failure';
import { isSettled } from '../../../protocol/sheet';
import { nightOf } from '../night';
import type { Person } from '../roster/format';
import { isRegular, newcomer, spellingsOf } from '../roster/people';
import { lookalikes } from '../roster/sign-up/lookalikes';
import type { Settings } from '../settings/format';
import type { SettingsStore } from '../settings/store';
import type { Book } from './book';
import { readResults } from './results-sheet';

type Row = ResultsPreview['rows'][number];

/** Gives each row its person, and unticks those that the book has already. */
export function compared(
  sheet: ResultsPreview,
  { ticks = {} }: SheetChoices,
  roster: readonly Person[],
  lines: readonly BookLine[],
): ResultsPreview {
  const regulars = roster.filter(isRegular);
  // Each spelling keeps its own id, so that separating two names gives each its results back.
  const ids = new Map(
    regulars
      .flatMap(spellingsOf)
      .reverse()
      .map(({ id, name }) => [foldName(name), id]),
  );
  const owners = new Map(roster.flatMap((person) => spellingsOf(person).map(({ id }) => [id, person.id])));
  const keyOf = ({ night, id }: PastResult): string => `${night} ${owners.get(id) ?? id}`;
  const stored = new Map<string, PastResult[]>();
  for (const result of pastResults(lines)) stored.set(keyOf(result), [...(stored.get(keyOf(result)) ?? []), result]);
  const [likeOf, met] = [lookalikes(regulars), new Set<string>()];

  const rows = sheet.rows.map((row): Row => {
    if (row.note.kind !== 'new') return row;
    const { name } = row.note.result;
    const known = ids.get(foldName(name));
    const result = { ...row.note.result, id: known ?? newcomer(name).id };
    ids.set(foldName(name), result.id);
    const earlier = stored.get(keyOf(result)) ?? [];
    const same = earlier.findIndex((each) => FIGURES.every((field) => each[field] === result[field]));
    const isSecond = met.size === met.add(keyOf(result)).size;
    if (same >= 0 && earlier.splice(same, 1).length > 0) return { ...row, ticked: false, note: { kind: 'imported' } };
    if (!ticks[row.line] && (earlier.length > 0 || isSecond))
      return { ...row, doubt: 'unsure', note: { kind: isSecond ? 'twice' : 'differs' } };
    const like = known ? undefined : likeOf(name, row.line)?.like;
    return { ...row, note: { kind: 'new', result, newcomer: !owners.has(result.id), like } };
  });
  return { ...sheet, rows };
}

export function resultsIn(
  file: Buffer,
  choices: SheetChoices,
  { preferences }: Settings,
): Promise<ResultsPreview | SheetFailure> {
  return readResults(file, choices, { currency: preferences.currency, tonight: nightOf(Date.now()) });
}

/** Stores a compared sheet as one line of the book, so that it is there whole or not at all. */
export function storeResults(settings: SettingsStore, book: Book, preview: ResultsPreview): Failure | null {
  if (!isSettled(preview)) return { code: 'bad-list', why: 'in-doubt' };
  const taken = preview.rows.flatMap(({ note }) => (note.kind === 'new' ? note : []));
  if (taken.length === 0)
    return preview.rows.some(({ note }) => note.kind === 'imported') ? null : { code: 'bad-list', why: 'empty' };
  const joining = new Map(
    taken.flatMap(({ result, newcomer: isNew }) => (isNew ? [[result.id, result.name] as const] : [])).reverse(),
  );
  const roster = [...settings.current.roster, ...Array.from(joining, ([id, name]) => newcomer(name, id))];
  const failure = joining.size > 0 ? settings.save({ roster }) : null;
  return failure ?? book.add({ type: 'past', results: taken.map(({ result }) => result) });
}
