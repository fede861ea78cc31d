import { glanceAt, type Glance } from '../../engine/glance';
import { Archive } from './journal/archive';
import { tablesIn } from './journal/paths';
import { Shelf } from './journal/shelf';
import type { Notify } from './notices';
import { Roster } from './roster/roster';
import type { SettingsFile } from './settings';
import { Table } from './table';

export interface WallTable {
  readonly id: number;
  readonly glance: Glance | null;
  readonly quietMs: number | null;
}

/** Every table of a data folder, with the roster and the count of games that they share. */
export class Tables {
  readonly roster: Roster;
  readonly #open = new Map<number, Table>();
  #games = 0;

  constructor(
    private readonly data: string,
    settings: SettingsFile,
    private readonly notify: Notify,
  ) {
    this.roster = new Roster(settings);
    for (const table of tablesIn(data)) this.at(table);
  }

  /** Of each table that has been used. */
  revs(): [table: number, rev: number][] {
    return [...this.#open].flatMap(([id, { view }]) => (view.rev > 0 ? [[id, view.rev]] : []));
  }

  onWall(id: number): WallTable {
    const { view, quietMs } = this.at(id);
    return { id, glance: glanceAt(view), quietMs };
  }

  at(id: number): Table {
    const known = this.#open.get(id);
    if (known) return known;
    const shelf = new Shelf(this.data, id, this.notify);
    const archive = new Archive(shelf, () => ++this.#games);
    const table = new Table({ archive, roster: this.roster });
    this.#games = Math.max(this.#games, archive.gamesUsed);
    this.roster.recognise(table.view.players);
    this.#open.set(id, table);
    return table;
  }
}
