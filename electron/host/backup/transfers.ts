import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { discard, makeFolder } from '../../files/durable';
import { BACKUPS_FOLDER, filesIn } from '../folder/file-kinds';

/** A transfer that has taken this long counts as abandoned. */
const ABANDONED_MS = 30 * 60_000;

/** Temporary files for backups being uploaded or downloaded, which are too large for memory. */
export class Transfers {
  readonly #reservedAt = new Map<string, number>();

  constructor(private readonly data: string) {}

  /** Returns a path for a new transfer. The caller removes the file when done. */
  reserve(): string {
    const file = path.join(this.data, BACKUPS_FOLDER, `transfer-${randomBytes(8).toString('hex')}`);
    makeFolder(path.dirname(file));
    this.#reservedAt.set(file, performance.now());
    return file;
  }

  /** Removes abandoned transfers and half-written backups. Don't call it while a backup is being saved. */
  sweep(olderThanMs = ABANDONED_MS): void {
    for (const { path: name, kind } of filesIn(this.data, BACKUPS_FOLDER)) {
      const file = path.join(this.data, name);
      const age = performance.now() - (this.#reservedAt.get(file) ?? -Infinity);
      if ((kind === 'transfer' || kind === 'partial') && age >= olderThanMs) discard(file);
    }
  }
}
