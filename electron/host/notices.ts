import { isDeepStrictEqual } from 'node:util';
import { textFor } from '../../text';
import type { Failure } from './failure';

/** Something that the host found and dealt with, and that the operator should hear of. */
export type Notice =
  | { readonly kind: 'journal-damaged'; readonly table: number; readonly line: number; readonly keptAt: string }
  | { readonly kind: 'tournament-damaged'; readonly line: number; readonly keptAt: string }
  | { readonly kind: 'backup-failed' | 'login-failed'; readonly cause: string }
  | { readonly kind: 'pin-reset' }
  | { readonly kind: 'settings-damaged'; readonly keptAt: string };

export type Notify = (notice: Notice) => void;

/** What the operator is shown until he dismisses it, and whether the disk is refusing entries. Both are also logged. */
export class Notices {
  list: readonly Notice[] = [];
  /** Why the last entry could not be saved, until one has been. */
  unsaved: string | null = null;

  constructor(private readonly changed: () => void) {}

  add(notice: Notice): void {
    console.warn(textFor().notice(notice));
    this.list = [...this.list.filter((each) => !isDeepStrictEqual(each, notice)), notice];
    this.changed();
  }

  /** Whoever clears them tells the screens. */
  clear(): void {
    this.list = [];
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
    console.warn(cause === null ? 'Saving works again.' : `An entry could not be saved: ${cause}.`);
    this.changed();
  }
}
