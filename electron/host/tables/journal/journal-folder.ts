import { logLines } from '../../../../text/log-lines';
import { exists, namesIn, orWarn, readFile, remove } from '../../../files/disk';
import { folderOf, journalOf, journalsIn, numberOf } from '../../journal/paths';
import { recovering, setAside } from '../../journal/recover';
import type { LinePosition } from '../../journal/rows';
import type { Notify } from '../../notices';
import { confirmedRev, readConfirmed } from './confirmed';
import type { Inventory } from './inventory';
import { isPracticeFile, legibleIn } from './legible';
import type { StoredGame } from './read';

const SET_ASIDE = /^(\d+)\.jsonl\.damaged-rev-(\d+)(?:\.\d+)?$/;
const FLOOR = /^rev-floor-(\d+)$/;
const SHORTEST_LINE_BYTES = 64;

function highest(names: readonly string[], pattern: RegExp, group: number): number {
  return names.reduce((most, name) => Math.max(most, Number(pattern.exec(name)?.[group] ?? 0)), 0);
}

/** The highest `rev` that can be made out in a file, and how much of the file comes after it. */
function lastLegible(file: string): { rev: number; bytesAfter: number } {
  const text = readFile(file).toString('latin1');
  const found = Array.from(text.matchAll(/"rev":(\d{1,12})\b/g));
  return {
    rev: found.reduce((most, [, rev]) => Math.max(most, Number(rev)), 0),
    bytesAfter: text.length - (found.at(-1)?.index ?? 0),
  };
}

/** The relative path of an empty file whose name keeps a restored table from counting below `rev`. */
export function floorFile(table: number, rev: number): string {
  return `tables/${table}/rev-floor-${rev}`;
}

export interface Listing {
  /** Oldest first. */
  readonly games: readonly number[];
  /** The highest game number and `rev` that this table's files have ever held, damaged ones included. */
  readonly gamesUsed: number;
  readonly revsUsed: number;
}

export class JournalFolder {
  readonly #folder: string;
  /** Damaged games that are left untouched, each with a `rev` above any that it held. */
  readonly #passedOver = new Map<number, number>();

  constructor(
    readonly inventory: Inventory,
    readonly table: number,
    readonly notify: Notify,
  ) {
    this.#folder = folderOf(inventory.data, table);
  }

  fileOf(game: number): string {
    return journalOf(this.inventory.data, this.table, game);
  }

  has(game: number | null): game is number {
    return game !== null && !this.#passedOver.has(game) && exists(this.fileOf(game));
  }

  read(game: number): StoredGame {
    return readConfirmed(this.inventory, this.table, game);
  }

  list(): Listing {
    const games = journalsIn(this.#folder);
    const others = namesIn(this.#folder).filter((name) => !name.endsWith('.jsonl'));
    return {
      games,
      gamesUsed: Math.max(games.at(-1) ?? 0, highest(others, SET_ASIDE, 1)),
      revsUsed: Math.max(highest(others, SET_ASIDE, 2), highest(others, FLOOR, 1), ...this.#passedOver.values()),
    };
  }

  /** Only the games within undo's reach are kept, so that a busy kiosk leaves nothing behind. */
  removePracticeBut(kept: readonly (number | null)[]): void {
    const { inventory, table } = this;
    for (const game of inventory.gamesAt(table)) {
      if (!inventory.find(table, game)?.practice || kept.includes(game)) continue;
      orWarn(logLines.practiceNotRemoved(game), () => {
        if (isPracticeFile(this.fileOf(game))) remove(this.fileOf(game));
        inventory.forget(table, game);
      });
    }
  }

  /** Runs `read` until it meets no more damage, setting aside each damaged file on the way. */
  recovering<Value>(read: () => Value): Value {
    return recovering(read, (place) => {
      if (this.#passOver(place)) return;
      // The copy's name records a `rev` above any that it held, so that the table never counts backward.
      const keptAt = setAside(place, `damaged-rev-${this.#revBeyond(place.file)}`);
      this.notify({ kind: 'journal-damaged', table: this.table, line: place.number, keptAt });
    });
  }

  /** Cutting a finished game off before its outcome would take it out of the league, so undo stops there instead. */
  #passOver({ file, offset }: LinePosition): boolean {
    const game = numberOf(file);
    const { ending } = legibleIn(file, readFile(file), confirmedRev(this.inventory, this.table, game));
    if (!ending || ending.place.offset < offset) return false;
    this.#passedOver.set(game, this.#revBeyond(file));
    console.warn(logLines.notReplayed(game, this.table));
    return true;
  }

  /** A `rev` above any that a damaged file can have held. If none is readable, count on from the other journals. */
  #revBeyond(file: string): number {
    const { rev, bytesAfter } = lastLegible(file);
    const others = rev > 0 ? [] : journalsIn(this.#folder);
    const known = others.reduce((most, game) => Math.max(most, lastLegible(this.fileOf(game)).rev), rev);
    return Math.max(known, this.list().revsUsed) + Math.max(1, Math.ceil(bytesAfter / SHORTEST_LINE_BYTES));
  }
}
