import { randomUUID } from 'node:crypto';
import type { Identify } from '../../engine/game';
import { foldName } from '../../engine/names';
import type { Person } from './schemas/settings';
import type { SettingsFile } from './settings';

/** Everyone who has ever sat down, each with a permanent id. */
export class Roster {
  readonly #ids = new Set<string>();
  readonly #byName = new Map<string, string>();

  constructor(private readonly settings: SettingsFile) {
    this.#index(settings.current.roster);
  }

  /** A stranger's id is only proposed here: it counts once `enrol` has stored it. */
  readonly identify: Identify = (name) => this.#byName.get(foldName(name)) ?? randomUUID();

  /** Knows these people by name, as when they are found at a table though the roster was lost. The first id stands. */
  recognise(people: readonly Person[]): void {
    for (const { id, name } of people) if (!this.#byName.has(foldName(name))) this.#byName.set(foldName(name), id);
  }

  enrol(players: readonly Person[]): void {
    const newcomers = players.filter(({ id }) => !this.#ids.has(id)).map(({ id, name }) => ({ id, name }));
    if (newcomers.length === 0) return;
    this.settings.change({ roster: [...this.settings.current.roster, ...newcomers] });
    this.#index(newcomers);
  }

  #index(people: readonly Person[]): void {
    for (const { id } of people) this.#ids.add(id);
    this.recognise(people);
  }
}
