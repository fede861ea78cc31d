import { foldName } from '../../../engine/names';
import type { Regular } from '../../../protocol/roster';

export type Search = (typed: string) => readonly Regular[];

/** Without accents, since whoever looks for Jürgen may not have his letters. */
function plain(text: string): string {
  return foldName(text).normalize('NFD').replace(/\p{M}/gu, '');
}

/** Finds those who have every typed word somewhere in a spelling or in their team. */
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
