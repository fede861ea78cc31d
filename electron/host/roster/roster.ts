import { randomUUID } from 'node:crypto';
import { foldName } from '../../../engine/names';
import type { Named } from '../../../engine/records/record';
import type { Identify } from '../../../engine/types';
import type { SettingsStore } from '../settings/store';
import type { Person, Spelling } from './format';
import { newcomer, spellingsOf } from './people';

/** Gives everyone who sits down a permanent id. */
export class Roster {
  #indexed: readonly Person[] | null = null;
  #byId = new Map<string, { readonly person: Person; readonly spelling: Spelling }>();
  #byName = new Map<string, string>();

  constructor(private readonly settings: SettingsStore) {}

  get people(): readonly Person[] {
    return this.settings.current.roster;
  }

  /** A new name gets a fresh id, which becomes permanent only once `enrol` stores it. */
  readonly identify: Identify = (name) => {
    this.#index();
    return this.#byName.get(foldName(name)) ?? randomUUID();
  };

  knows({ id }: Named): boolean {
    this.#index();
    return this.#byId.has(id);
  }

  /** What someone is called today at a table of `seated`. */
  nameAt(seated: readonly Named[], { id, name }: Named): string {
    this.#index();
    const known = this.#byId.get(id);
    if (!known) return name;
    const { person, spelling } = known;
    // An older journal may seat one person twice, and the two seats must still have different names.
    if (seated.filter((other) => other.id === id).length > 1) return name;
    const sitsAlone = seated.every((other) => other.id === id || this.#byId.get(other.id)?.person !== person);
    if (spelling.renamed) return sitsAlone ? person.name : spelling.name;
    return foldName(name) === foldName(spelling.name) ? name : spelling.name;
  }

  /** For a first game that enrols nobody, since games without settings are taken for a loss. */
  ensureSaved(): void {
    if (this.settings.current.saves === 0) this.settings.write({ roster: [...this.people] });
  }

  enrol(players: readonly Named[]): void {
    const newcomers = players.filter((player) => !this.knows(player)).map(({ id, name }) => newcomer(name, id));
    if (newcomers.length > 0) this.settings.write({ roster: [...this.people, ...newcomers] });
  }

  #index(): void {
    const roster = this.people;
    if (roster === this.#indexed) return;
    const spellings = roster.flatMap(spellingsOf);
    this.#indexed = roster;
    this.#byId = new Map(
      roster.flatMap((person) => spellingsOf(person).map((spelling) => [spelling.id, { person, spelling }])),
    );
    // Reversed, so that the first id for a name wins.
    this.#byName = new Map(spellings.reverse().map(({ id, name }) => [foldName(name), id]));
  }
}
