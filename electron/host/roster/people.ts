import { randomUUID } from 'node:crypto';
import { foldName } from '../../../engine/names';
import type { Know, Named } from '../../../engine/records/record';
import type { Failure } from '../failure';
import type { Person } from '../schemas/person';

type People = readonly Person[];

const NOBODY: Failure = { code: 'no-such-person' };

export function newcomer(name: string, id: string = randomUUID()): Person {
  return { id, name, team: null, retired: false, aliases: [], erased: false };
}

/** His own name first. */
export function spellingsOf({ id, name, aliases }: Person): Named[] {
  return [{ id, name }, ...aliases];
}

export function byName(a: Named, b: Named): number {
  return a.name.localeCompare(b.name, 'en', { numeric: true });
}

/** Everyone but the erased, by name. */
export function listed(people: People): Person[] {
  return people.filter(({ erased }) => !erased).sort(byName);
}

export function personWith(people: People, id: string): Person | Failure {
  return people.find((person) => person.id === id && !person.erased) ?? NOBODY;
}

/** Someone whom the roster has lost goes by the name in his record. */
export function knowing(people: People): Know {
  const known = new Map(
    people.flatMap((person) => {
      const today = person.erased ? null : { id: person.id, name: person.name };
      return spellingsOf(person).map(({ id }) => [id, today]);
    }),
  );
  return (then) => {
    const today = known.get(then.id);
    return today === undefined ? then : today;
  };
}

function replaced(people: People, next: Person): Person[] {
  return people.map((person) => (person.id === next.id ? next : person));
}

export function changed(people: People, person: Person, change: Partial<Person>): Person[] | Failure {
  const { name = person.name, team = person.team, retired = person.retired } = change;
  const called = (each: Named): boolean => foldName(each.name) === foldName(name);
  const namesake = people.find((other) => other !== person && spellingsOf(other).some(called));
  if (namesake && !called(person)) return { code: 'person-exists', name: namesake.name };
  // Taking one of his other spellings swaps the two, so that no name has two ids.
  const aliases = person.aliases.map((alias) => (called(alias) ? { ...alias, name: person.name } : alias));
  return replaced(people, { ...person, name, team, retired, aliases });
}

export function merged(people: People, from: Person, into: Person): Person[] | Failure {
  if (from === into) return { code: 'same-person' };
  return replaced(
    people.filter((person) => person !== from),
    {
      ...into,
      team: into.team ?? from.team,
      retired: into.retired && from.retired,
      aliases: [...into.aliases, ...spellingsOf(from)],
    },
  );
}

export function separated(people: People, id: string): Person[] | Failure {
  const person = people.find(({ aliases, erased }) => !erased && aliases.some((alias) => alias.id === id));
  const alias = person?.aliases.find((each) => each.id === id);
  if (!person || !alias) return NOBODY;
  const aliases = person.aliases.filter((each) => each !== alias);
  return [...replaced(people, { ...person, aliases }), newcomer(alias.name, id)];
}

/** His ids stay, so that his games are still known to be nobody's. */
export function erasedAs(person: Person, standIn: string): Person {
  const aliases = person.aliases.map(({ id }, at) => ({ id, name: `${standIn}.${at + 2}` }));
  return { ...person, name: standIn, team: null, aliases, erased: true };
}
