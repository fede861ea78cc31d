import path from 'node:path';
import { AppendableFile } from '../../files/appendable';
import { makeFolder, writeWhole } from '../../files/durable';
import type { Notify } from '../notices';
import { LINE_BREAK } from './rows';

function encode(...records: readonly object[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

export class Journal<Head extends object, Line extends object> {
  readonly #file: AppendableFile;
  /** Whether the last line lacks its line break, as an editor may leave it. */
  #unterminated: boolean;

  /** `end` is where the last whole line of `bytes` ends. */
  constructor(
    readonly file: string,
    readonly head: Head,
    bytes: Buffer,
    end = bytes.length,
  ) {
    this.#file = new AppendableFile(file, bytes, end);
    this.#unterminated = bytes[end - 1] !== LINE_BREAK;
  }

  static create<Head extends object, Line extends object>(file: string, head: Head, first: Line): Journal<Head, Line> {
    const bytes = Buffer.from(encode(head, first));
    makeFolder(path.dirname(file));
    writeWhole(file, bytes);
    return new Journal(file, head, bytes);
  }

  /** Returns once the line is on disk. */
  append(line: Line, notify: Notify): void {
    const bytes = Buffer.from((this.#unterminated ? '\n' : '') + encode(line));
    this.#file.append(bytes, (keptAt) => notify({ kind: 'file-changed', keptAt }));
    this.#unterminated = false;
  }
}
