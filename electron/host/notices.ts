import { isDeepStrictEqual } from 'node:util';
import { textFor } from '../../text';
import type { Failure } from '../../protocol/failure';
import type { Recovery } from './settings/recovery';

/** Something that the host found and dealt with, and that the operator should hear of. */
export type Notice =
  | { readonly kind: 'journal-damaged'; readonly table: number; readonly line: number; readonly keptAt: string }
  | { readonly kind: 'tournament-damaged'; readonly line: number; readonly keptAt: string }
  | { readonly kind: 'fetched-older'; readonly game: number }
  | { readonly kind: 'file-changed'; readonly keptAt: string }
  /** `first` holds only the first few of `count`. */
  | { readonly kind: 'strays'; readonly first: readonly string[]; readonly count: number }
  | { readonly kind: 'games-lost'; readonly first: readonly number[]; readonly count: number; readonly kept: number }
  | { readonly kind: 'backup-failed' | 'login-failed'; readonly cause: string }
  | { readonly kind: 'second-folder-failed'; readonly folder: string; readonly cause: string }
  | { readonly kind: 'not-backed-up'; readonly file: string; readonly cause: string }
  | { readonly kind: 'replacing-waits'; readonly cause: string }
  | { readonly kind: 'clock-wrong'; readonly date: string }
  | { readonly kind: 'pin-reset' | 'roster-recovered' }
  | ({ readonly kind: 'settings-recovered'; readonly keptAt: string | null } & Recovery);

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

  add(notice: Notice): void {
    console.warn(textFor().notice(notice));
    this.list = [...this.list.filter((each) => !isDeepStrictEqual(each, notice)), notice];
    this.changed();
  }

  /** For a state of affairs that is checked again and again: it is told when it changes, and withdrawn with null. */
  keepUp<Kind extends Notice['kind']>(kind: Kind, notice: (Notice & { kind: Kind }) | null): void {
    if (isDeepStrictEqual(this.#states.get(kind) ?? null, notice)) return;
    this.#states.set(kind, notice);
    this.list = this.list.filter((each) => each.kind !== kind);
    if (notice) this.add(notice);
    else this.changed();
  }

  /** Whoever dismisses or forgets them tells the screens. */
  dismiss(): void {
    this.list = [];
  }

  /** Once the stored files are replaced, each state of affairs must be found anew. */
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
    console.warn(cause === null ? 'Saving works again.' : `An entry could not be saved: ${cause}.`);
    this.changed();
  }
}
