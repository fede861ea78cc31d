import fs from 'node:fs';
import type { GameRecord } from '../../../engine/records/record';
import { causeOf } from '../../files/errors';
import { gamesAt, journalOf, tablesIn } from '../journal/paths';
import { readJournal } from '../journal/read';
import { IndexFile } from './index-file';
import type { Indexed } from './index-line';
import { recordOf } from './recording';

/** A long rebuild saves as it goes, so that switching off doesn't undo it. */
const SAVED_AT_ONCE = 500;

export interface Catalogued {
  /** Oldest first. */
  readonly records: readonly GameRecord[];
  readonly damaged: number;
}

/** A record of every stored game. It only reads the journals, so it may run beside the host that writes them. */
export class Catalogue {
  readonly #index: IndexFile;
  /** By table, then by game. */
  readonly #known = new Map<number, Map<number, Indexed>>();
  readonly #reported = new Set<string>();

  constructor(readonly data: string) {
    this.#index = new IndexFile(data);
    for (const each of this.#index.read()) this.#knownAt(each.table).set(each.game, each);
  }

  read(): Catalogued {
    const records: GameRecord[] = [];
    let damaged = 0;
    for (const table of tablesIn(this.data)) {
      for (const each of this.#readTable(table)) {
        if (!each) damaged++;
        else if (each.record) records.push(each.record);
      }
    }
    return { records: records.sort((a, b) => a.game - b.game), damaged };
  }

  #knownAt(table: number): Map<number, Indexed> {
    let known = this.#known.get(table);
    if (!known) this.#known.set(table, (known = new Map<number, Indexed>()));
    return known;
  }

  #readTable(table: number): (Indexed | null)[] {
    const games = gamesAt(this.data, table);
    // To reach an earlier game, undo must pass through every later one that stands, and so lengthen its journal.
    const settled = [...games].reverse().find((game) => this.#unchanged(table, game)?.record) ?? 0;
    const fresh: Indexed[] = [];
    const atTable = this.#knownAt(table);
    const indexed = games.map((game) => {
      const known = game <= settled ? atTable.get(game) : this.#unchanged(table, game);
      const read = known ?? this.#readGame(table, game);
      // A game in play is still growing. Once it is over, or another follows it, it is read once more and saved.
      if (!known && read && (read.record?.over === true || game !== games.at(-1))) {
        atTable.set(game, read);
        if (fresh.push(read) === SAVED_AT_ONCE) this.#index.add(fresh.splice(0));
      }
      return read;
    });
    this.#index.add(fresh);
    return indexed;
  }

  #unchanged(table: number, game: number): Indexed | undefined {
    const known = this.#knownAt(table).get(game);
    const size = known && fs.statSync(journalOf(this.data, table, game), { throwIfNoEntry: false })?.size;
    return known?.size === size ? known : undefined;
  }

  #readGame(table: number, game: number): Indexed | null {
    const file = journalOf(this.data, table, game);
    try {
      // The size comes first: a line added meanwhile then only causes a second reading.
      const { size } = fs.statSync(file);
      const record = recordOf(readJournal(file));
      return { table, game, size, record: record && { ...record, table, game } };
    } catch (error) {
      if (!this.#reported.has(file)) console.warn(`Game ${game} is left out of the history: ${causeOf(error)}.`);
      this.#reported.add(file);
      return null;
    }
  }
}
