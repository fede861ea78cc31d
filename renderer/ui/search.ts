import { foldName } from '../../engine/names';

export type Search<Person> = (typed: string) => readonly Person[];

interface Searchable {
  readonly name: string;
  readonly team: string | null;
  readonly aliases?: readonly { readonly name: string }[];
}

/** Strips accents, so that Jürgen can be found from a keyboard without ü. */
function plain(text: string): string {
  return foldName(text).normalize('NFD').replace(/\p{M}/gu, '');
}

/** Matches people whose name, aliases or team contain every typed word. */
export function searchOf<Person extends Searchable>(people: readonly Person[]): Search<Person> {
  const index = people.map((person) => ({
    person,
    text: plain([person.name, person.team, ...(person.aliases ?? []).map(({ name }) => name)].join(' ')),
  }));
  return (typed) => {
    const words = plain(typed).split(/\s+/);
    return index.filter(({ text }) => words.every((word) => text.includes(word))).map(({ person }) => person);
  };
}
