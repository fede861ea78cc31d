/** What was wrong with `settings.json`, and where settings were recovered from. `remains` means the damaged file. */
export interface Recovery {
  readonly fault: 'missing' | 'damaged' | 'older';
  readonly from: 'copy' | 'backup' | 'remains';
}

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
  | { readonly kind: 'book-missing' | 'pin-reset' | 'roster-recovered' }
  | ({ readonly kind: 'settings-recovered'; readonly keptAt: string | null } & Recovery);
