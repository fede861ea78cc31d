import { isDeepStrictEqual } from 'node:util';
import type { Failure } from '../../protocol/failure';
import type { Notice } from '../../protocol/notices';
import { textFor } from '../../text/languages';
import { logLines } from '../../text/log-lines';

export type Notify = (notice: Notice) => void;

/** How many files or games a notice names. */
export const NAMED_IN_NOTICE = 3;

/** What the operator is shown until he dismisses it, and whether the disk is refusing entries. Both are also logged. */
export class Notices {
  list: readonly Notice[] = [];
  /** Why the last entry could not be saved, until one has been. */
  unsaved: string | null = null;
  readonly #states = new Map<Notice['kind'], Notice | null>();

  constructor(private readonly changed: () => void) {}

  readonly add: Notify = (notice) => {
    console.warn(textFor().notice(notice));
    this.list = [...this.list.filter((each) => !isDeepStrictEqual(each, notice)), notice];
    this.changed();
  };

  /** For a condition that is checked repeatedly. Its notice is shown when it changes, and removed with null. */
  keepUp<Kind extends Notice['kind']>(kind: Kind, notice: (Notice & { kind: Kind }) | null): void {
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

  /** Drops those that `keepUp` gave, since replaced files must be checked again. */
  forget(): void {
    this.list = this.list.filter(({ kind }) => !this.#states.has(kind));
    this.#states.clear();
  }

  saved(): void {
    this.#setUnsaved(null);
  }

  /** Only the disk's refusal is news to anyone but the caller. */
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
