import path from 'node:path';
import type { GameRecord } from '../../../engine/records/record';
import { causes } from '../../../text/causes';
import { logLines } from '../../../text/log-lines';
import { exists, namesIn, orWarn, readFile, remove } from '../../files/disk';
import { appendTo, makeFolder } from '../../files/durable';
import { causeOf } from '../../files/errors';

/** Any change to a line, or to how a record is worked out, needs a new name here. */
const INDEX_PATH = 'history/index-5.jsonl';

/** A game as it was when its journal had this size. */
export interface Indexed {
  readonly table: number;
  readonly game: number;
  readonly size: number;
  readonly record: GameRecord | null;
  /** A practice game, which is soon removed, and so is never saved in the index. */
  readonly practice?: true;
}

function gameIn(line: string): Indexed {
  const game = JSON.parse(line) as Indexed | null;
  if (typeof game?.size !== 'number') throw new Error(causes.noIndexedGame);
  return game;
}

/** Also removes the indexes of earlier releases, since they hold names. */
export function removeIndex(data: string): void {
  const folder = path.join(data, path.dirname(INDEX_PATH));
  for (const name of namesIn(folder)) if (/^index-\d\.jsonl$/.test(name)) remove(path.join(folder, name));
}

/** A cache that saves rereading every journal, so its errors are logged and not thrown. */
export class IndexFile {
  readonly #file: string;

  constructor(private readonly data: string) {
    this.#file = path.join(data, INDEX_PATH);
  }

  /** In the order written, so a later copy of a game replaces an earlier. One bad line discards them all. */
  read(): Indexed[] {
    if (!exists(this.#file)) {
      this.#write(() => removeIndex(this.data));
      return [];
    }
    try {
      return readFile(this.#file).toString().trimEnd().split('\n').map(gameIn);
    } catch (error) {
      console.warn(logLines.indexUnreadable(causeOf(error)));
      this.#write(() => remove(this.#file));
      return [];
    }
  }

  add(games: readonly Indexed[]): void {
    if (games.length === 0) return;
    this.#write(() => {
      makeFolder(path.dirname(this.#file));
      appendTo(this.#file, games.map((game) => `${JSON.stringify(game)}\n`).join(''));
    });
  }

  #write(write: () => void): void {
    orWarn(logLines.indexNotSaved, write);
  }
}
