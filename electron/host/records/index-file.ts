import path from 'node:path';
import { exists, namesIn, orWarn, readFile, remove } from '../../files/disk';
import { appendTo, makeFolder, writeWhole } from '../../files/durable';
import { causeOf } from '../../files/errors';
import { gamesIn, lineOf, type Indexed } from './index-line';

/** Any change to a line, or to how a record is worked out, needs a new name here, or a new `STATE`. */
const INDEX_PATH = 'history/index-4.jsonl';
/** Games come one to a line, each repeating its players' names. This many such lines are joined into one. */
const JOINED = 200;
const LINE_BREAK = 0x0a;

function linesOf(bytes: Buffer): Buffer[] {
  const lines: Buffer[] = [];
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(LINE_BREAK, start);
    if (end < 0) throw new Error('its last line is cut short');
    lines.push(bytes.subarray(start, end));
    start = end + 1;
  }
  return lines;
}

/** An earlier release's too, since it holds names. */
export function removeIndex(data: string): void {
  const folder = path.join(data, path.dirname(INDEX_PATH));
  for (const name of namesIn(folder)) if (/^index-\d\.jsonl$/.test(name)) remove(path.join(folder, name));
}

/** Saves reading every journal again. It is only ever a copy, so trouble with it is logged and worked around. */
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
      const lines = linesOf(readFile(this.#file));
      const batches = lines.map(gamesIn);
      this.#joinShort(lines, batches);
      return ([] as Indexed[]).concat(...batches);
    } catch (error) {
      console.warn(`The index of games can’t be read (${causeOf(error)}), and is made afresh.`);
      this.#write(() => remove(this.#file));
      return [];
    }
  }

  add(games: readonly Indexed[]): void {
    if (games.length === 0) return;
    this.#write(() => {
      makeFolder(path.dirname(this.#file));
      appendTo(this.#file, `${lineOf(games)}\n`);
    });
  }

  #joinShort(lines: readonly Buffer[], batches: readonly Indexed[][]): void {
    const kept = batches.map(({ length }) => length >= JOINED).lastIndexOf(true) + 1;
    if (lines.length - kept < JOINED) return;
    const joined = [...lines.slice(0, kept).map(String), lineOf(batches.slice(kept).flat()), ''];
    this.#write(() => writeWhole(this.#file, Buffer.from(joined.join('\n'))));
  }

  #write(write: () => void): void {
    orWarn('The index of games can’t be saved', write);
  }
}
