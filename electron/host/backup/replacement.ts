import path from 'node:path';
import type { Replaced } from '../../../protocol/backup';
import { causes } from '../../../text/causes';
import { withoutWaiting } from '../../files/disk';
import { causeOf, fileOf } from '../../files/errors';
import type { NamedBytes } from '../../files/zip';
import type { History } from '../records/history';
import { floorFile } from '../tables/journal/journal-folder';
import type { Staging } from './staging';
import type { Stores } from './stores';

const MAX_ATTEMPTS = 5;
const RETRY_MS = 250;

/** Files that keep these tables' `rev`s from going down. */
export function floorsFor(revs: readonly (readonly [table: number, rev: number])[]): NamedBytes[] {
  return revs.map(([table, rev]) => ({ path: floorFile(table, rev + 1), bytes: Buffer.alloc(0) }));
}

/** Swaps staged files in for the live ones. From the commit until the swap is complete, nothing else is written. */
export class Replacement {
  #retry?: NodeJS.Timeout;

  /** `reload` completes a committed replacement and rereads the folder. It throws while a file is busy. */
  constructor(
    private readonly stores: Stores,
    private readonly history: History,
    private readonly reload: (otherGames: boolean) => void,
  ) {}

  /**
   * Play goes on during `prepare`, so it is retried if the data changed meanwhile.
   * The step that it returns runs right before the commit. If this throws, nothing is replaced.
   */
  async run(staging: Staging, prepare: () => Promise<() => void>): Promise<Replaced> {
    try {
      await this.#decide(staging, prepare);
    } catch (error) {
      staging.discard();
      this.history.resume();
      throw error;
    }
    return { waiting: this.stores.folder.waiting };
  }

  /** The next start completes what is left. */
  stop(): void {
    clearTimeout(this.#retry);
  }

  async #decide(staging: Staging, prepare: () => Promise<() => void>): Promise<void> {
    const { folder, settings } = this.stores;
    for (let tries = 0; tries < MAX_ATTEMPTS; tries++) {
      const before = folder.changes;
      const conclude = await prepare();
      await this.history.hold();
      if (folder.changes === before) {
        if (!folder.writable) throw new Error(causes.closedMeanwhile);
        // Write the file most likely to be busy first, while it is still possible to back out.
        settings.write({});
        conclude();
        staging.commit();
        this.#complete(staging);
        return;
      }
      this.history.resume();
    }
    throw new Error(causes.neverQuiet);
  }

  #complete(staging: Staging): void {
    const { folder, notices } = this.stores;
    try {
      folder.waiting = null;
      this.reload(staging.kind === 'restore');
      this.history.resume();
    } catch (error) {
      const file = fileOf(error);
      folder.waiting = causeOf(error) + (file ? ` (${path.basename(file)})` : '');
      notices.setCondition('replacing-waits', { kind: 'replacing-waits', cause: folder.waiting });
      this.#retry = setTimeout(() => withoutWaiting(() => this.#complete(staging)), RETRY_MS).unref();
    }
  }
}

export interface ReplaceNeeds extends Stores {
  readonly replacement: Replacement;
}
