import { isDeepStrictEqual } from 'node:util';
import { foldName } from '../../../../engine/names';
import type { Output } from '../../../../protocol/calls';
import type { Failure } from '../../../../protocol/failure';
import type { ImportReport, SignUpEntry } from '../../../../protocol/roster';
import { isMadeUp } from '../../../../text/languages';
import type { SettingsStore } from '../../settings/store';
import type { Person } from '../format';
import { isRegular, newcomer, spellingsOf, withTeam } from '../people';
import type { SignUpList } from './faults';
import { lookalikes } from './lookalikes';

interface Signed {
  readonly person: Person;
  readonly isNew: boolean;
  readonly entry: SignUpEntry;
}

/** Everyone on the list once, with the first team listed for them. */
function gather(
  entries: readonly SignUpEntry[],
  regulars: readonly Person[],
): { signed: Signed[] } & Pick<ImportReport, 'repeats'> {
  const spellings = regulars.flatMap((person) =>
    spellingsOf(person).map(({ name }) => [foldName(name), person] as const),
  );
  // Reversed, so that the first person with a name wins, as at a table.
  const people = new Map(spellings.reverse());
  const signed = new Map<Person, Signed>();
  const repeats: ImportReport['repeats'][number][] = [];
  for (const entry of entries) {
    const known = people.get(foldName(entry.name));
    const person = known ?? newcomer(entry.name);
    const earlier = signed.get(person);
    if (earlier) repeats.push({ ...entry, first: earlier.entry });
    const first = earlier ?? { person, isNew: !known, entry };
    people.set(foldName(entry.name), person);
    signed.set(person, { ...first, entry: { ...first.entry, team: first.entry.team ?? entry.team } });
  }
  return { signed: [...signed.values()], repeats };
}

function compare(list: SignUpList, roster: readonly Person[]): { report: ImportReport; signed: Signed[] } {
  const regulars = roster.filter(isRegular);
  const entries = list.entries.filter(({ name }) => !isMadeUp(name));
  const madeUp = list.entries.filter(({ name }) => isMadeUp(name)).map(({ line, name }) => ({ line, text: name }));
  const leftOut = [...list.leftOut, ...madeUp].sort((a, b) => a.line - b.line);
  const { signed, repeats } = gather(entries, regulars);
  const added = signed.filter(({ isNew }) => isNew).map(({ entry }) => entry);
  const known = signed
    .filter(({ isNew }) => !isNew)
    .map(({ entry, person: { name, team, retired } }) => ({ ...entry, regular: { name, team, retired } }));
  return { report: { added, known, repeats, alike: lookalikes(added, regulars), leftOut }, signed };
}

export function preview(list: SignUpList, roster: readonly Person[]): ImportReport {
  return compare(list, roster).report;
}

/** Adds the new people, and gives known people a team if they have none, in one write. */
export function enrol(settings: SettingsStore, list: SignUpList): Output<'importPlayers'> | Failure {
  const before = settings.current.roster;
  const { report, signed } = compare(list, before);
  const teamed = new Map(signed.map(({ person, entry }) => [person, withTeam(person, person.team ?? entry.team)]));
  const newcomers = signed.filter(({ isNew }) => isNew).map(({ person }) => person);
  const roster = [...before, ...newcomers].map((person) => teamed.get(person) ?? person);
  const failure = isDeepStrictEqual(roster, before) ? null : settings.save({ roster });
  return failure ?? { ...report, people: signed.map(({ person: { id, name } }) => ({ id, name })) };
}
