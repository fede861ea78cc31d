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

/** Removes one result with the same figures, and says whether there was one. */
function strike(stored: PastResult[], result: PastResult): boolean {
  const at = stored.findIndex((each) => FIGURES.every((field) => each[field] === result[field]));
  return at >= 0 && stored.splice(at, 1).length > 0;
}

/** Gives each row its person, and unticks those that the book has already. */
export function compared(
  sheet: ResultsPreview,
  { ticks = {} }: SheetChoices,
  roster: readonly Person[],
  lines: readonly BookLine[],
): ResultsPreview {
  const regulars = roster.filter(isRegular);
  // Each spelling keeps its own id, so that separating two names gives each its results back.
  // A name that an earlier import had is still that person's after a rename, unless someone else has it now.
  const erased = new Set(roster.flatMap((person) => (person.erased ? spellingsOf(person).map(({ id }) => id) : [])));
  const past = pastResults(lines);
  const bearers = [...past.filter(({ id }) => !erased.has(id)), ...regulars.flatMap(spellingsOf).reverse()];
  const ids = new Map(bearers.map(({ id, name }) => [foldName(name), id]));
  const idsThatNight = new Map(past.map(({ night, name, id }) => [`${night} ${foldName(name)}`, id]));
  const owners = new Map(roster.flatMap((person) => spellingsOf(person).map(({ id }) => [id, person.id])));
  const keyOf = ({ night, id }: PastResult): string => `${night} ${owners.get(id) ?? id}`;
  const stored = new Map<string, PastResult[]>();
  for (const result of past) {
    const key = erased.has(result.id) ? `${result.night} erased` : keyOf(result);
    stored.set(key, [...(stored.get(key) ?? []), result]);
  }
  const [likeOf, met] = [lookalikes(regulars), new Set<string>()];

  const rows = sheet.rows.map((row): Row => {
    if (row.note.kind !== 'new') return row;
    const { name, night } = row.note.result;
    const known = idsThatNight.get(`${night} ${foldName(name)}`) ?? ids.get(foldName(name));
    const result = { ...row.note.result, id: known ?? newcomer(name).id };
    if (!known) ids.set(foldName(name), result.id);
    const earlier = stored.get(keyOf(result)) ?? [];
    // An erased person's rows have lost their name, and are known by their figures.
    const nameless = owners.has(result.id) ? [] : (stored.get(`${night} erased`) ?? []);
    const isSecond = met.has(keyOf(result));
    met.add(keyOf(result));
    if (strike(earlier, result) || strike(nameless, result))
      return { ...row, ticked: false, note: { kind: 'imported' } };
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
