import fs from 'node:fs';
import path from 'node:path';
import { makeFolder, withFile, writeAt, writeWhole } from '../../files/durable';
import type { Head as GameHead, Line as GameLine } from './format';

function encode(...records: readonly object[]): Buffer {
  return Buffer.from(records.map((record) => `${JSON.stringify(record)}\n`).join(''));
}

/** One game's file, or one tournament's, open for appending. */
export class Journal<Head extends object = GameHead, Line extends object = GameLine> {
  constructor(
    readonly file: string,
    readonly head: Head,
    /** Where the last whole line ends. Anything beyond is the remains of a torn write. */
    private end: number,
    /** Whether that line lacks its line break, as an editor may leave it. */
    private unterminated = false,
  ) {}

  static create<Head extends object, Line extends object>(file: string, head: Head, first: Line): Journal<Head, Line> {
    const bytes = encode(head, first);
    makeFolder(path.dirname(file));
    writeWhole(file, bytes);
    return new Journal(file, head, bytes.length);
  }

  /** Returns once the line is on disk. Opening afresh each time is what notices a file that has gone. */
  append(line: Line): void {
    const bytes = this.unterminated ? Buffer.concat([Buffer.from('\n'), encode(line)]) : encode(line);
    withFile(this.file, 'r+', (descriptor) => {
      const { size } = fs.fstatSync(descriptor);
      if (size < this.end) throw new Error(`another program has changed ${path.basename(this.file)}`);
      if (size > this.end) fs.ftruncateSync(descriptor, this.end);
      try {
        writeAt(descriptor, bytes, this.end);
        fs.fdatasyncSync(descriptor);
      } catch (error) {
        fs.ftruncateSync(descriptor, this.end);
        throw error;
      }
    });
    this.end += bytes.length;
    this.unterminated = false;
  }
}
