import { traitsOf } from '../../../engine/command';
import { glanceAt } from '../../../engine/glance';
import type { Timeline } from '../../../engine/timeline';
import type { TableView } from '../../../engine/view';
import type { CommandRequest } from '../../../protocol/commands';
import { isFailure, type Failure } from '../../../protocol/failure';
import type { Answer, WallTable } from '../../../protocol/table';
import type { Broadcast } from '../broadcast';
import type { DataFolder } from '../folder/data-folder';
import { tablesIn } from '../journal/paths';
import type { Notices } from '../notices';
import type { Roster } from '../roster/roster';
import { Inventory, type InventoryRow } from './journal/inventory';
import { JournalFolder } from './journal/journal-folder';
import { TimelineStore } from './journal/timeline-store';
import { Table, type SubmitOptions } from './table';

/** What was read from the data folder. A restore replaces all of it. */
interface Loaded {
  readonly inventory: Inventory;
  readonly open: Map<number, { readonly table: Table; readonly store: TimelineStore }>;
  gamesUsed: number;
}

/** Every table of a data folder, with the inventory and the count of games that they share. */
export class Tables {
  #loaded?: Loaded;

  constructor(
    private readonly folder: DataFolder,
    readonly roster: Roster,
    private readonly notices: Notices,
    private readonly broadcast: Broadcast,
    private readonly keepsCashBook: () => boolean,
  ) {}

  /** `missing` is games that only a backup knows of. If this throws, the tables stay as they were. */
  load(missing: readonly InventoryRow[] = []): void {
    const inventory = new Inventory(this.folder.path);
    for (const game of missing) inventory.amend(game);
    const loaded = { inventory, open: new Map(), gamesUsed: inventory.gamesUsed };
    for (const id of new Set([...tablesIn(inventory.data), ...inventory.tables])) this.#open(loaded, id);
    this.#loaded = loaded;
  }

  get inventory(): Inventory {
    return this.#now.inventory;
  }

  get gamesUsed(): number {
    return this.#now.gamesUsed;
  }

  at(id: number): Table {
    return this.#now.open.get(id)?.table ?? this.#open(this.#now, id);
  }

  view(id: number): TableView {
    return this.at(id).view;
  }

  readonly timeline = (id: number): Timeline => this.at(id).timeline;

  /** The number of the game that a table started at this `rev`. */
  gameStartedAt(table: number, rev: number): number | undefined {
    return this.inventory.gamesAt(table).find((game) => this.inventory.find(table, game)?.first === rev);
  }

  /** The current `rev` of each table that has been used. */
  revs(): [table: number, rev: number][] {
    return [...this.#now.open].flatMap(([id, { table }]) => (table.view.rev > 0 ? [[id, table.view.rev]] : []));
  }

  /** The game that each table had when it was opened. */
  found(): NonNullable<TimelineStore['found']>[] {
    return [...this.#now.open.values()].flatMap(({ store }) => store.found ?? []);
  }

  onWall(id: number): WallTable {
    const { view, quietMs } = this.at(id);
    return { id, glance: glanceAt(view), quietMs };
  }

  /** Stores a command and tells the screens. Only the tournament calls it directly; all others go through `Scoring`. */
  enter(id: number, request: CommandRequest, options: SubmitOptions): Answer | Failure {
    const before = this.view(id);
    const answer = this.folder.refusal ?? this.at(id).submit(request, options);
    if (isFailure(answer)) this.notices.failed(answer);
    else if (answer.table !== before) {
      this.notices.saved();
      this.folder.changes++;
      this.publish(id, answer.events);
      if (traitsOf(request.command).records || this.#changesRecords(id)) this.broadcast.push({ kind: 'records' });
    }
    return answer;
  }

  /** The end of a game changes the league. With a cash book, so may any round: it can cost dues, an Aus or a leg. */
  #changesRecords(id: number): boolean {
    return this.view(id).phase === 'over' || (this.keepsCashBook() && !this.timeline(id).latest?.game.begun);
  }

  publish(id: number, events: Answer['events'] = []): void {
    this.broadcast.push({ kind: 'table', id, table: this.view(id), events });
    this.broadcast.push({ kind: 'wall', table: this.onWall(id) });
  }

  refreshNames(): void {
    for (const [id] of this.revs()) if (this.at(id).refreshNames()) this.publish(id);
  }

  get #now(): Loaded {
    if (!this.#loaded) throw new RangeError('The tables are not loaded');
    return this.#loaded;
  }

  #open(loaded: Loaded, id: number): Table {
    const journals = new JournalFolder(loaded.inventory, id, this.notices.add);
    const store = new TimelineStore(journals, () => ++loaded.gamesUsed);
    const table = new Table({ store, roster: this.roster });
    loaded.gamesUsed = Math.max(loaded.gamesUsed, store.gamesUsed);
    loaded.open.set(id, { table, store });
    return table;
  }
}
