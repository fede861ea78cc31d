import { Archive } from './journal/archive';
import { tablesIn } from './journal/paths';
import { Shelf } from './journal/shelf';
import type { Notify } from './notice';
import { Roster } from './roster/roster';
import type { SettingsFile } from './settings';
import { Table } from './table';

/** Every table of a data folder, with the roster and the count of games that they share. */
export class Tables {
  readonly #open = new Map<number, Table>();
  readonly #roster: Roster;
  #games = 0;

  constructor(
    private readonly data: string,
    settings: SettingsFile,
    private readonly notify: Notify,
  ) {
    this.#roster = new Roster(settings);
    for (const table of tablesIn(data)) this.at(table);
  }

  /** Of each table that has been used. */
  revs(): [table: number, rev: number][] {
    return [...this.#open].flatMap(([id, { view }]) => (view.rev > 0 ? [[id, view.rev]] : []));
  }

  at(id: number): Table {
    const known = this.#open.get(id);
    if (known) return known;
    const shelf = new Shelf(this.data, id, this.notify);
    const archive = new Archive(shelf, () => ++this.#games);
    const table = new Table({ archive, roster: this.#roster });
    this.#games = Math.max(this.#games, archive.gamesUsed);
    this.#roster.recognise(table.view.players);
    this.#open.set(id, table);
    return table;
  }
}
