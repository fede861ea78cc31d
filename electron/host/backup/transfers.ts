import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { discard, makeFolder } from '../../files/durable';
import { BACKUPS_FOLDER, filesIn } from '../folder/file-kinds';

/** A page that has taken this long over a backup has gone. */
const ABANDONED_MS = 30 * 60_000;

/** Backups on their way to or from a page. They are too large for memory, so each has a file for the time being. */
export class Transfers {
  readonly #reservedAt = new Map<string, number>();

  constructor(private readonly data: string) {}

  /** The name for one. Whoever asks removes the file when done. */
  reserve(): string {
    const file = path.join(this.data, BACKUPS_FOLDER, `transfer-${randomBytes(8).toString('hex')}`);
    makeFolder(path.dirname(file));
    this.#reservedAt.set(file, performance.now());
    return file;
  }

  /** Removes those that were abandoned, and half-written backups. So no backup may be under way. */
  sweep(olderThanMs = ABANDONED_MS): void {
    for (const { path: name, kind } of filesIn(this.data, BACKUPS_FOLDER)) {
      const file = path.join(this.data, name);
      const age = performance.now() - (this.#reservedAt.get(file) ?? -Infinity);
      if ((kind === 'transfer' || kind === 'partial') && age >= olderThanMs) discard(file);
    }
  }
}
