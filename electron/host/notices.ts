import { isDeepStrictEqual } from 'node:util';
import type { Failure } from '../../protocol/failure';
import type { Notice } from '../../protocol/notices';
import { textFor } from '../../text/languages';
import { logLines } from '../../text/log-lines';

export type Notify = (notice: Notice) => void;

/** How many files or games a notice names. */
export const NAMED_IN_NOTICE = 3;

/** The operator's notices, shown until dismissed, and whether entries are failing to save. Both are also logged. */
export class Notices {
  list: readonly Notice[] = [];
  /** Why the last entry could not be saved; null once one is saved again. */
  unsaved: string | null = null;
  readonly #states = new Map<Notice['kind'], Notice | null>();

  constructor(private readonly changed: () => void) {}

  readonly add: Notify = (notice) => {
    console.warn(textFor().notice(notice));
    this.list = [...this.list.filter((each) => !isDeepStrictEqual(each, notice)), notice];
    this.changed();
  };

  /** For a condition that is checked repeatedly. Its notice is shown when it changes, and removed with null. */
  setCondition<Kind extends Notice['kind']>(kind: Kind, notice: (Notice & { kind: Kind }) | null): void {
    if (isDeepStrictEqual(this.#states.get(kind) ?? null, notice)) return;
    this.#states.set(kind, notice);
    this.list = this.list.filter((each) => each.kind !== kind);
    if (notice) this.add(notice);
    else this.changed();
  }

  dismiss(): void {
    this.list = [];
    this.changed();
  }

  /** Drops the notices from `setCondition`, since replaced files must be checked again. */
  forget(): void {
    this.list = this.list.filter(({ kind }) => !this.#states.has(kind));
    this.#states.clear();
  }

  saved(): void {
    this.#setUnsaved(null);
  }

  /** Reports a failed save to all screens. Other failures concern only the caller. */
  failed(failure: Failure | null): void {
    if (failure?.code === 'not-saved') this.#setUnsaved(failure.cause);
  }

  #setUnsaved(cause: string | null): void {
    if (cause === this.unsaved) return;
    this.unsaved = cause;
    console.warn(cause === null ? logLines.savingAgain : logLines.notSaved(cause));
    this.changed();
  }
}
