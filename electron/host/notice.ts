/** Something that the host found and dealt with, and that the operator should hear of. */
export type Notice =
  | { readonly kind: 'journal-damaged'; readonly table: number; readonly line: number; readonly keptAt: string }
  | { readonly kind: 'tournament-damaged'; readonly line: number; readonly keptAt: string }
  | { readonly kind: 'backup-failed' | 'login-failed'; readonly cause: string }
  | { readonly kind: 'pin-reset' }
  | { readonly kind: 'settings-damaged'; readonly keptAt: string };

export type Notify = (notice: Notice) => void;
