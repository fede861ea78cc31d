import type { NameFault } from '../../../../engine/names';
import type { Named } from '../../../../engine/records/record';

/** A line of a list as it was written, for quoting back. */
export interface QuotedLine {
  readonly line: number;
  readonly text: string;
}

export interface SignUpEntry {
  readonly line: number;
  readonly name: string;
  readonly team: string | null;
}

export interface SignUpList {
  readonly entries: readonly SignUpEntry[];
  /** Titles, totals and other lines that were not taken for a name. */
  readonly leftOut: readonly QuotedLine[];
}

/** What a list does to the roster. */
export interface ImportReport {
  readonly added: readonly SignUpEntry[];
  readonly known: readonly (SignUpEntry & {
    readonly regular: Omit<SignUpEntry, 'line'> & { readonly retired: boolean };
  })[];
  /** Further entries of someone, which add nobody. */
  readonly repeats: readonly (SignUpEntry & { readonly first: SignUpEntry })[];
  /** Added, though perhaps only another spelling: of an earlier entry, or of a regular, who has no line. */
  readonly alike: readonly (SignUpEntry & { readonly like: { readonly name: string; readonly line: number | null } })[];
  readonly leftOut: readonly QuotedLine[];
}

/** `file` is base64. */
export interface SignUpCalls {
  /** Stores nothing. */
  previewImport: { input: { file: string }; output: ImportReport };
  /** `people` is everyone on the list, new or known, in its order. */
  importPlayers: { input: { file: string }; output: ImportReport & { readonly people: readonly Named[] } };
}

/** Why a list of names can't be read. */
export type SignUpFailure = { readonly code: 'bad-list' } & (
  | { readonly why: 'empty' | 'workbook' | 'not-text' }
  | { readonly why: 'too-large' | 'too-many'; readonly most: number }
  | (QuotedLine & { readonly why: LineFault })
  | (QuotedLine & { readonly why: 'bad-name' | 'bad-team'; readonly fault: NameFault })
);

export type LineFault =
  | 'quote'
  | 'no-headings'
  | 'no-name-column'
  | 'two-name-columns'
  | 'two-team-columns'
  | 'extra-cells'
  | 'line-break'
  | 'garbled';
