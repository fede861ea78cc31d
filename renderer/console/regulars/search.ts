import { foldName } from '../../../engine/names';
import type { Regular } from '../../../protocol/roster';

export type Search = (typed: string) => readonly Regular[];

/** Strips accents, so that Jürgen can be found from a keyboard without ü. */
function plain(text: string): string {
  return foldName(text).normalize('NFD').replace(/\p{M}/gu, '');
}

/** Matches people whose name, aliases or team contain every typed word. */
export function searchOf(people: readonly Regular[]): Search {
  const index = people.map((person) => ({
    person,
    text: plain([person.name, person.team, ...person.aliases.map(({ name }) => name)].join(' ')),
  }));
  return (typed) => {
    const words = plain(typed).split(/\s+/);
    return index.filter(({ text }) => words.every((word) => text.includes(word))).map(({ person }) => person);
  };
}
