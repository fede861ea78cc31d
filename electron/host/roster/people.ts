import { randomUUID } from 'node:crypto';
import { foldName } from '../../../engine/names';
import { byName, type CurrentName, type Named } from '../../../engine/records/record';
import type { Failure } from '../../../protocol/failure';
import { isErasedName, isMadeUp, isStandIn } from '../../../text/languages';
import { goingBy, type Details, type Person, type Spelling } from './format';

type People = readonly Person[];

const NOBODY: Failure = { code: 'no-such-person' };

export function newcomer(name: string, id: string = randomUUID()): Person {
  return { id, name, team: null, retired: false, aliases: [], erased: false };
}

/** The main name first, then the aliases. */
export function spellingsOf({ id, name, own, renamed, aliases }: Person): Spelling[] {
  return [{ id, name, ...(own && { own }), ...(renamed && { renamed }) }, ...aliases];
}

/** Stand-ins and the erased are stored only so that their ids are known. */
export function isRegular({ erased, name }: Person): boolean {
  return !erased && !isMadeUp(name);
}

export function listed(people: People): Person[] {
  return people.filter(isRegular).sort(byName);
}

export function personWith(people: People, id: string): Person | Failure {
  return people.find((person) => person.id === id && isRegular(person)) ?? NOBODY;
}

interface Known {
  readonly today: Named | null;
  readonly standIn: boolean;
}

function knownAs({ id, name }: Named, erased: boolean): Known {
  return { today: erased || isErasedName(name) ? null : { id, name }, standIn: isStandIn(name) };
}

/** Someone missing from the roster goes by the name in the game's record. */
export function knowing(people: People): CurrentName {
  const known = new Map(
    people.flatMap((person) => spellingsOf(person).map(({ id }) => [id, knownAs(person, person.erased)])),
  );
  return (then, which) => {
    const { today, standIn } = known.get(then.id) ?? knownAs(then, false);
    return standIn && which !== 'or-stand-in' ? null : today;
  };
}

function replaced(people: People, person: Person, next: Person): Person[] {
  return people.map((each) => (each === person ? next : each));
}

function renamedTo(person: Person, name: string): Person {
  // Renaming to an alias only makes it the main name, so that each name keeps its own games.
  const alias = person.aliases.find((each) => foldName(each.name) === foldName(name));
  const next = alias ? goingBy(person, alias) : person;
  return { ...next, name, renamed: true, aliases: next.aliases.map((each) => ({ ...each, renamed: true })) };
}

/** A team set after a merge stays with the person after a separation. */
export function withTeam(person: Person, team: string | null): Person {
  return team === person.team ? person : { ...person, team, ...(person.own && { own: { ...person.own, team } }) };
}

export function changed(people: People, person: Person, change: Partial<Person>): Person[] | Failure {
  const { name = person.name, team = person.team, retired = person.retired, sayAs = person.sayAs } = change;
  if (isMadeUp(name)) return { code: 'made-up-name', name };
  const called = (each: Named): boolean => foldName(each.name) === foldName(name);
  const namesake = people.find((other) => other !== person && spellingsOf(other).some(called));
  if (namesake && !called(person)) return { code: 'person-exists', name: namesake.name };
  const next = name === person.name ? person : renamedTo(person, name);
  const own = next.own && retired !== person.retired ? { own: { ...next.own, retired } } : {};
  return replaced(people, person, withTeam({ ...next, retired, ...own, ...(sayAs !== undefined && { sayAs }) }, team));
}

/** The first team that any of them has; retired only if all are. */
function combined(all: readonly Details[]): Details {
  return { team: all.find(({ team }) => team !== null)?.team ?? null, retired: all.every(({ retired }) => retired) };
}

function ownOf({ own, team, retired }: Person): Details {
  return own ?? { team, retired };
}

export function merged(people: People, from: Person, into: Person): Person[] | Failure {
  if (from === into) return { code: 'same-person' };
  // Drop `renamed`, so that a seated player keeps the spelling shown at the table.
  const added = spellingsOf({ ...from, own: ownOf(from) }).map(({ renamed: _, ...spelling }) => spelling);
  const next = { ...into, ...combined([into, from]), own: ownOf(into), aliases: [...into.aliases, ...added] };
  return replaced(people, into, next).filter((person) => person !== from);
}

export function separated(people: People, id: string): Person[] | Failure {
  const person = people.find((each) => isRegular(each) && each.aliases.some((alias) => alias.id === id));
  const alias = person?.aliases.find((each) => each.id === id);
  if (!person || !alias) return NOBODY;
  const aliases = person.aliases.filter((each) => each !== alias);
  const { own: _, ...rest } = person;
  const own = ownOf(person);
  const details = combined([own, ...aliases.flatMap((each) => each.own ?? [])]);
  const left = { ...rest, ...details, aliases, ...(aliases.length > 0 && { own }) };
  return [...replaced(people, person, left), { ...newcomer(alias.name, id), ...alias.own }];
}

/** The ids are kept, so that the person's games are still recognised as erased. */
export function erasedAs(person: Person, standIn: string): Person {
  const aliases = person.aliases.map(({ id }, at) => ({ id, name: `${standIn}.${at + 2}` }));
  return { ...newcomer(standIn, person.id), aliases, erased: true };
}
