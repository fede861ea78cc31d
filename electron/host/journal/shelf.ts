import fs from 'node:fs';
import path from 'node:path';
import { keepCopy, syncFolder, withFile } from '../../files/durable';
import type { Notify } from '../notice';
import { Damage } from './read';

const JOURNAL = /^(\d+)\.jsonl$/;
const SET_ASIDE = /^(\d+)\.jsonl\.damaged-rev-(\d+)/;

function highest(names: readonly string[], pattern: RegExp, group: number): number {
  return names.reduce((most, name) => Math.max(most, Number(pattern.exec(name)?.[group] ?? 0)), 0);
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
    data: string,
    readonly table: number,
    private readonly notify: Notify,
  ) {
    this.#folder = path.join(data, 'tables', String(table));
  }

  static tablesIn(data: string): number[] {
    const folder = path.join(data, 'tables');
    return fs.existsSync(folder)
      ? fs
          .readdirSync(folder)
          .filter((name) => /^[1-9]\d*$/.test(name))
          .map(Number)
      : [];
  }

  fileOf(game: number): string {
    return path.join(this.#folder, `${String(game).padStart(6, '0')}.jsonl`);
  }

  has(game: number | null): game is number {
    return game !== null && fs.existsSync(this.fileOf(game));
  }

  list(): Listing {
    const names = fs.existsSync(this.#folder) ? fs.readdirSync(this.#folder) : [];
    const lastGame = highest(names, JOURNAL, 1);
    return {
      lastGame: lastGame || null,
      gamesUsed: Math.max(lastGame, highest(names, SET_ASIDE, 1)),
      revsUsed: highest(names, SET_ASIDE, 2),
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

  // The copy's name carries the last `rev` in it, so that the table never counts backward.
  #setAside({ place: { file, number, offset } }: Damage): void {
    const revs = Array.from(fs.readFileSync(file, 'latin1').matchAll(/"rev":(\d{1,12})\b/g), ([, rev]) => Number(rev));
    const keptAt = keepCopy(file, `damaged-rev-${revs.reduce((a, b) => Math.max(a, b), 0) + 1}`);
    if (offset === 0) {
      fs.rmSync(file);
      syncFolder(this.#folder);
    } else {
      withFile(file, 'r+', (descriptor) => {
        fs.ftruncateSync(descriptor, offset);
        fs.fsyncSync(descriptor);
      });
    }
    this.notify({ kind: 'journal-damaged', table: this.table, line: number, keptAt });
  }
}
