import type { Failure } from '../../../protocol/failure';
import { causes } from '../../../text/causes';
import { notSaved } from '../../files/errors';
import { Queue } from '../queue';
import { lockFolder } from './location';

export class StillReplacing extends Error {}

/** The data folder, locked against any other Knobel, and whether it may be written to. */
export class DataFolder {
  /** Goes up with everything that is stored. */
  changes = 0;
  /** Why a committed replacement of files is not yet complete. */
  waiting: string | null = null;
  readonly #jobs = new Queue();
  #unlock: (() => void) | null;

  constructor(readonly path: string) {
    this.#unlock = lockFolder(path);
  }

  close(): void {
    this.#unlock?.();
    this.#unlock = null;
  }

  get writable(): boolean {
    return this.#unlock !== null && this.waiting === null;
  }

  /** The answer to every write while files are being replaced. */
  get refusal(): { code: 'not-saved'; cause: string } | null {
    return this.waiting === null ? null : { code: 'not-saved', cause: causes.stillReplacing(this.waiting) };
  }

  assertNotReplacing(): void {
    if (this.refusal) throw new StillReplacing(this.refusal.cause);
  }

  /** Runs a write, and returns a failure if it throws. */
  write(step: () => void): Failure | null {
    try {
      this.assertNotReplacing();
      step();
    } catch (error) {
      return notSaved(error);
    }
    this.changes++;
    return null;
  }

  /** Runs a long job on all the files, such as backing up, after any that is under way. */
  exclusively<Result>(job: () => Promise<Result>): Promise<Result> {
    return this.#jobs.run(() => {
      this.assertNotReplacing();
      return job();
    });
  }
}
