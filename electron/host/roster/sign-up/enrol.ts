import { isDeepStrictEqual } from 'node:util';
import { foldName } from '../../../../engine/names';
import { isFailure, type Failure } from '../../../../protocol/failure';
import { isMadeUp } from '../../../../text/stand-ins';
import type { Host } from '../../host';
import type { Person } from '../format';
import { isRegular, newcomer, spellingsOf, withTeam } from '../people';
import { lookalikes } from './lookalikes';
import type { ImportReport, SignUpCalls, SignUpEntry, SignUpList } from './messages';

interface Signed {
  readonly person: Person;
  readonly isNew: boolean;
  readonly entry: SignUpEntry;
}

/** Everyone on the list once, with the first team that it gives him. */
function gather(
  entries: readonly SignUpEntry[],
  regulars: readonly Person[],
): { signed: Signed[] } & Pick<ImportReport, 'repeats'> {
  const spellings = regulars.flatMap((person) =>
    spellingsOf(person).map(({ name }) => [foldName(name), person] as const),
  );
  // Reversed, so that the first person of a name stands, as he does at a table.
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

function compare(list: SignUpList, roster: readonly Person[]): { account: ImportReport; signed: Signed[] } {
  const regulars = roster.filter(isRegular);
  const entries = list.entries.filter(({ name }) => !isMadeUp(name));
  const madeUp = list.entries.filter(({ name }) => isMadeUp(name)).map(({ line, name }) => ({ line, text: name }));
  const leftOut = [...list.leftOut, ...madeUp].sort((a, b) => a.line - b.line);
  const { signed, repeats } = gather(entries, regulars);
  const added = signed.filter(({ isNew }) => isNew).map(({ entry }) => entry);
  const known = signed
    .filter(({ isNew }) => !isNew)
    .map(({ entry, person: { name, team, retired } }) => ({ ...entry, regular: { name, team, retired } }));
  return { account: { added, known, repeats, alike: lookalikes(added, regulars), leftOut }, signed };
}

export function preview(list: SignUpList, roster: readonly Person[]): ImportReport {
  return compare(list, roster).account;
}

/** Adds the new, and gives a team to the known who have none, in one write. */
export function enrol(host: Host, list: SignUpList): SignUpCalls['importPlayers']['output'] | Failure {
  const { account, signed } = compare(list, host.settings.roster);
  const teamed = new Map(signed.map(({ person, entry }) => [person, withTeam(person, person.team ?? entry.team)]));
  const newcomers = signed.filter(({ isNew }) => isNew).map(({ person }) => person);
  const roster = [...host.settings.roster, ...newcomers].map((person) => teamed.get(person) ?? person);
  const venue = isDeepStrictEqual(roster, host.settings.roster) ? host.venue : host.changeSettings({ roster });
  return isFailure(venue) ? venue : { ...account, people: signed.map(({ person: { id, name } }) => ({ id, name })) };
}
