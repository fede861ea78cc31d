import fs from 'node:fs';
import path from 'node:path';
import { keepCopy } from '../../files/durable';
import type { Notify } from '../notices';
import { folderOf, isJournal, journalOf, namesIn } from './paths';
import { cutOff, Damage } from './rows';

const SET_ASIDE = /^(\d+)\.jsonl\.damaged-rev-(\d+)/;
const FLOOR = /^rev-floor-(\d+)$/;
const SHORTEST_LINE_BYTES = 64;

function highest(names: readonly string[], pattern: RegExp, group: number): number {
  return names.reduce((most, name) => Math.max(most, Number(pattern.exec(name)?.[group] ?? 0)), 0);
}

/** The highest `rev` that can be made out in a file, and how much of the file comes after it. */
function lastLegible(file: string): { rev: number; bytesAfter: number } {
  const text = fs.readFileSync(file, 'latin1');
  const found = Array.from(text.matchAll(/"rev":(\d{1,12})\b/g));
  return {
    rev: found.reduce((most, [, rev]) => Math.max(most, Number(rev)), 0),
    bytesAfter: text.length - (found.at(-1)?.index ?? 0),
  };
}

/** An empty file, from the data folder, whose name keeps a restored table from counting below `rev`. */
export function floorFile(table: number, rev: number): string {
  return `tables/${table}/rev-floor-${rev}`;
}

export interface Listing {
  readonly lastGame: number | null;
  /** The highest game number and `rev` that this table has ever used, damaged files included. */
  readonly gamesUsed: number;
  readonly revsUsed: number;
}

/** The folder that holds one table's journals. */
export class Shelf {
  readonly #folder: string;

  constructor(
    private readonly data: string,
    readonly table: number,
    private readonly notify: Notify,
  ) {
    this.#folder = folderOf(data, table);
  }

  fileOf(game: number): string {
    return journalOf(this.data, this.table, game);
  }

  has(game: number | null): game is number {
    return game !== null && fs.existsSync(this.fileOf(game));
  }

  list(): Listing {
    const names = namesIn(this.#folder);
    const lastGame = names.reduce((last, name) => (isJournal(name) ? Math.max(last, parseInt(name, 10)) : last), 0);
    const others = names.filter((name) => !name.endsWith('.jsonl'));
    return {
      lastGame: lastGame || null,
      gamesUsed: Math.max(lastGame, highest(others, SET_ASIDE, 1)),
      revsUsed: Math.max(highest(others, SET_ASIDE, 2), highest(others, FLOOR, 1)),
    };
  }

  /** Runs `read` until it meets no more damage, setting aside each damaged file on the way. */
  mending<Value>(read: () => Value): Value {
    for (;;) {
      try {
        return read();
      } catch (error) {
        if (!(error instanceof Damage)) throw error;
        this.#setAside(error);
      }
    }
  }

  /** A `rev` beyond any that a damaged file can have held. One with none legible follows on from all the others. */
  #revBeyond(file: string): number {
    const { rev, bytesAfter } = lastLegible(file);
    const others = rev > 0 ? [] : fs.readdirSync(this.#folder).filter(isJournal);
    const known = others.reduce((most, name) => Math.max(most, lastLegible(path.join(this.#folder, name)).rev), rev);
    return Math.max(known, this.list().revsUsed) + Math.max(1, Math.ceil(bytesAfter / SHORTEST_LINE_BYTES));
  }

  // The copy's name carries that `rev`, so that the table never counts backward.
  #setAside({ place }: Damage): void {
    const keptAt = keepCopy(place.file, `damaged-rev-${this.#revBeyond(place.file)}`);
    cutOff(place);
    this.notify({ kind: 'journal-damaged', table: this.table, line: place.number, keptAt });
  }
}
