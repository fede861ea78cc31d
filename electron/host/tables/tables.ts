import { glanceAt, type Glance } from '../../../engine/glance';
import { tablesIn } from '../journal/paths';
import type { Notify } from '../notices';
import { Roster } from '../roster/roster';
import type { SettingsStore } from '../settings/store';
import type { Inventory } from './journal/inventory';
import { JournalFolder } from './journal/journal-folder';
import { TimelineStore } from './journal/timeline-store';
import { Table } from './table';

export interface WallTable {
  readonly id: number;
  readonly glance: Glance | null;
  readonly quietMs: number | null;
}

/** Every table of a data folder, with the roster, the inventory and the count of games that they share. */
export class Tables {
  readonly roster: Roster;
  readonly #open = new Map<number, Table>();
  readonly #archives = new Map<number, TimelineStore>();
  #games: number;

  constructor(
    readonly inventory: Inventory,
    settings: SettingsStore,
    private readonly notify: Notify,
  ) {
    this.roster = new Roster(settings);
    this.#games = inventory.gamesUsed;
    for (const table of [...tablesIn(inventory.data), ...inventory.tables]) this.at(table);
  }

  /** The highest number that a game has had. */
  get gamesUsed(): number {
    return this.#games;
  }

  /** The number of the game that a table started at this `rev`. */
  gameStartedAt(table: number, rev: number): number | undefined {
    return this.inventory.gamesAt(table).find((game) => this.inventory.find(table, game)?.first === rev);
  }

  /** Of each table that has been used. */
  revs(): [table: number, rev: number][] {
    return [...this.#open].flatMap(([id, { view }]) => (view.rev > 0 ? [[id, view.rev]] : []));
  }

  /** The game that each table had when it was opened. */
  found(): NonNullable<TimelineStore['found']>[] {
    return [...this.#archives.values()].flatMap(({ found }) => found ?? []);
  }

  onWall(id: number): WallTable {
    const { view, quietMs } = this.at(id);
    return { id, glance: glanceAt(view), quietMs };
  }

  at(id: number): Table {
    const known = this.#open.get(id);
    if (known) return known;
    const archive = new TimelineStore(new JournalFolder(this.inventory, id, this.notify), () => ++this.#games);
    const table = new Table({ archive, roster: this.roster });
    this.#games = Math.max(this.#games, archive.gamesUsed);
    this.#open.set(id, table);
    this.#archives.set(id, archive);
    return table;
  }
}
