import path from 'node:path';
import { withoutWaiting } from '../../files/disk';
import { causeOf, fileOf } from '../../files/errors';
import type { NamedBytes } from '../../files/zip';
import type { Failure } from '../../../protocol/failure';
import type { Host } from '../host';
import { floorFile } from '../tables/journal/journal-folder';
import type { Staging } from './staging';

const TRIES_AT_QUIET = 5;
const RETRY_MS = 250;

/** A replacement that is decided. `waiting` says why it is not yet complete. */
export interface Replaced {
  readonly waiting: string | null;
}

export class StillReplacing extends Error {}

/** Files that keep these tables' `rev`s from going down. */
export function floorsFor(revs: readonly (readonly [table: number, rev: number])[]): NamedBytes[] {
  return revs.map(([table, rev]) => ({ path: floorFile(table, rev + 1), bytes: Buffer.alloc(0) }));
}

/** Puts staged files in place of the live ones. Once that is decided, nothing else is written until it is complete. */
export class Replacement {
  #waiting: string | null = null;
  #retry?: NodeJS.Timeout;

  constructor(private readonly host: Host) {}

  /** The answer to every write, until it is done. */
  get refusal(): Extract<Failure, { code: 'not-saved' }> | null {
    return this.#waiting === null
      ? null
      : { code: 'not-saved', cause: `Knobel is still replacing its files, as ${this.#waiting}` };
  }

  assertDone(): void {
    if (this.refusal) throw new StillReplacing(this.refusal.cause);
  }

  /**
   * Play goes on while `prepare` runs, so it is retried if the data changed meanwhile. Nothing can come between the step
   * that it returns and the commit. If this throws, nothing was replaced or ever will be.
   */
  async run(staging: Staging, prepare: () => Promise<() => void>): Promise<Replaced> {
    try {
      await this.#decide(staging, prepare);
    } catch (error) {
      staging.discard();
      this.host.history.resume();
      throw error;
    }
    return { waiting: this.#waiting };
  }

  /** The next start completes what is left. */
  stop(): void {
    clearTimeout(this.#retry);
  }

  async #decide(staging: Staging, prepare: () => Promise<() => void>): Promise<void> {
    const { host } = this;
    for (let tries = 0; tries < TRIES_AT_QUIET; tries++) {
      const before = host.changes;
      const conclude = await prepare();
      await host.history.hold();
      if (host.changes === before) {
        if (!host.writable) throw new Error('Knobel was closed meanwhile');
        // The likeliest file to be held is tried while there is still time to refuse.
        host.rewriteSettings();
        conclude();
        staging.commit();
        this.#complete(staging);
        return;
      }
      host.history.resume();
    }
    throw new Error('entries kept coming in meanwhile');
  }

  #complete(staging: Staging): void {
    try {
      this.#waiting = null;
      this.host.reopen(staging.kind === 'restore');
      this.host.history.resume();
    } catch (error) {
      const file = fileOf(error);
      this.#waiting = causeOf(error) + (file ? ` (${path.basename(file)})` : '');
      this.host.notices.keepUp('replacing-waits', { kind: 'replacing-waits', cause: this.#waiting });
      this.#retry = setTimeout(() => withoutWaiting(() => this.#complete(staging)), RETRY_MS).unref();
    }
  }
}
