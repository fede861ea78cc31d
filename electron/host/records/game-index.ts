import type { GameRecord } from '../../../engine/records/record';
import { logLines } from '../../../text/log-lines';
import { readFile, sizeOf, statOf } from '../../files/disk';
import { causeOf } from '../../files/errors';
import { bookFile, readBook, type StoredBook } from '../club/book-file';
import { gamesAt, journalOf, tablesIn } from '../journal/paths';
import { legibleIn } from '../tables/journal/legible';
import { readJournal } from '../tables/journal/read';
import type { LostGame } from '../tables/journal/survey';
import { IndexFile, type Indexed } from './index-file';
import { recordOf, recordOfDamaged } from './recording';
import { Slips } from './slips';

/** A long rebuild saves in batches, so that switching off doesn't lose its progress. */
const SAVED_AT_ONCE = 500;

export interface IndexedGames {
  /** Oldest first. */
  readonly records: readonly GameRecord[];
  readonly damaged: number;
}

/** A record of every stored game. It only reads the journals, so it may run beside the host that writes them. */
export class GameIndex {
  /** The cached records of these games are ignored. */
  losses: readonly LostGame[] = [];
  nameOf = (id: string): string => id;
  readonly #index: IndexFile;
  readonly #slips: Slips;
  /** By table, then by game. */
  readonly #known = new Map<number, Map<number, Indexed>>();
  readonly #reported = new Set<string>();
  #book: StoredBook | undefined;

  constructor(readonly data: string) {
    this.#index = new IndexFile(data);
    this.#slips = new Slips(data, (file, warning) => this.#report(file, warning));
    for (const each of this.#index.read()) this.#knownAt(each.table).set(each.game, each);
  }

  /** The club's book, which only grows. */
  book(): StoredBook {
    const size = statOf(bookFile(this.data))?.size ?? 0;
    if (this.#book?.bytes.length !== size) this.#book = readBook(this.data);
    return this.#book;
  }

  read(): IndexedGames {
    const records: GameRecord[] = [];
    let damaged = this.losses.filter(({ givenUp }) => !givenUp).length;
    for (const table of tablesIn(this.data)) {
      const lost = new Map(this.losses.flatMap((loss) => (loss.table === table ? [[loss.game, loss]] : [])));
      const games = gamesAt(this.data, table);
      const indexed = this.#readTable(table, games, lost);
      games.forEach((game, at) => {
        const each = indexed[at];
        const record = each ? each.record : this.#readDamaged(table, game, lost.get(game)?.last ?? 0);
        if (!each && !lost.has(game)) damaged++;
        if (record) records.push(record);
      });
    }
    return {
      records: this.#slips.applyTo(
        records.sort((a, b) => a.game - b.game),
        this.nameOf,
      ),
      damaged,
    };
  }

  #knownAt(table: number): Map<number, Indexed> {
    let known = this.#known.get(table);
    if (!known) this.#known.set(table, (known = new Map<number, Indexed>()));
    return known;
  }

  /** Null for each game that is lost or can't be read. */
  #readTable(table: number, games: readonly number[], lost: ReadonlyMap<number, LostGame>): (Indexed | null)[] {
    // Undo reaches an earlier game only by appending to every later one, so games before an unchanged one are too.
    const settled = [...games].reverse().find((game) => this.#unchanged(table, game)?.record) ?? 0;
    const fresh: Indexed[] = [];
    const atTable = this.#knownAt(table);
    const indexed = games.map((game) => {
      if (lost.has(game)) return null;
      const known = game <= settled ? atTable.get(game) : this.#unchanged(table, game);
      const read = known ?? this.#readGame(table, game);
      // A game in play is still growing. Once it is over, or another follows it, it is read once more and saved.
      if (!known && read && !read.practice && (read.record?.over === true || game !== games.at(-1))) {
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
    const size = known && statOf(journalOf(this.data, table, game))?.size;
    return known?.size === size ? known : undefined;
  }

  #readGame(table: number, game: number): Indexed | null {
    const file = journalOf(this.data, table, game);
    try {
      // Read the size first, so that a line added meanwhile only causes a reread.
      const size = sizeOf(file);
      const stored = readJournal(file);
      const record = recordOf(stored);
      return {
        table,
        game,
        size,
        record: record && { ...record, table, game },
        practice: stored.journal.head.practice,
      };
    } catch (error) {
      this.#report(file, logLines.gameUnreadable(game, causeOf(error)));
      return null;
    }
  }

  #readDamaged(table: number, game: number, confirmed: number): GameRecord | null {
    const file = journalOf(this.data, table, game);
    try {
      return recordOfDamaged(table, game, legibleIn(file, readFile(file), confirmed));
    } catch (error) {
      this.#report(file, logLines.gameUnreadable(game, causeOf(error)));
      return null;
    }
  }

  #report(file: string, warning: string): void {
    if (!this.#reported.has(file)) console.warn(warning);
    this.#reported.add(file);
  }
}
