import { randomUUID } from 'node:crypto';
import type { Identify } from '../../../engine/game';
import { foldName } from '../../../engine/names';
import type { Named } from '../../../engine/records/record';
import type { Person } from '../schemas/person';
import type { SettingsFile } from '../settings';
import { newcomer, spellingsOf } from './people';

/** Gives everyone who sits down a permanent id. */
export class Roster {
  #indexed: readonly Person[] | null = null;
  #ids = new Set<string>();
  #byName = new Map<string, string>();

  constructor(private readonly settings: SettingsFile) {}

  /** A stranger's id is only proposed here: it counts once `enrol` has stored it. */
  readonly identify: Identify = (name) => {
    this.#index();
    return this.#byName.get(foldName(name)) ?? randomUUID();
  };

  knows({ id }: Named): boolean {
    this.#index();
    return this.#ids.has(id);
  }

  enrol(players: readonly Named[]): void {
    const newcomers = players.filter((player) => !this.knows(player)).map(({ id, name }) => newcomer(name, id));
    if (newcomers.length > 0) this.settings.change({ roster: [...this.settings.current.roster, ...newcomers] });
  }

  #index(): void {
    const { roster } = this.settings.current;
    if (roster === this.#indexed) return;
    const spellings = roster.flatMap(spellingsOf);
    this.#indexed = roster;
    this.#ids = new Set(spellings.map(({ id }) => id));
    // Reversed, so that the first id of a name stands.
    this.#byName = new Map(spellings.reverse().map(({ id, name }) => [foldName(name), id]));
  }
}
