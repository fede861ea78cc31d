import { z } from 'zod';
import type { Named } from '../engine/records/record';
import type { Replaced } from './backup';
import { call, noInput, noOutput, OPERATOR_ONLY, returns, SCORERS } from './call';
import type { QuotedLine } from './failure';
import { base64, flag, name } from './fields';

export interface SignUpEntry {
  readonly line: number;
  readonly name: string;
  readonly team: string | null;
}

/** What a list does to the roster. */
export interface ImportReport {
  readonly added: readonly SignUpEntry[];
  readonly known: readonly (SignUpEntry & {
    readonly regular: Omit<SignUpEntry, 'line'> & { readonly retired: boolean };
  })[];
  /** Duplicate entries, which add nobody. */
  readonly repeats: readonly (SignUpEntry & { readonly first: SignUpEntry })[];
  /** Added, but possibly a misspelling of an earlier entry or of a regular (whose `line` is null). */
  readonly alike: readonly (SignUpEntry & { readonly like: { readonly name: string; readonly line: number | null } })[];
  readonly leftOut: readonly QuotedLine[];
}

export interface Erased extends Replaced {
  /** The placeholder that replaces his name in stored games. */
  readonly name: string;
  /** Files and folders that may still hold his name, because Knobel doesn't own them or can't read them. */
  readonly remains: readonly string[];
}

export interface Regular extends Named {
  readonly team: string | null;
  readonly retired: boolean;
  /** Those who were merged into him. */
  readonly aliases: readonly Named[];
  /** Finished games, under any of his names. */
  readonly games: number;
}

const id = z.string();
const change = z.object({ id, name: name.optional(), team: name.nullable().optional(), retired: flag.optional() });

export const ROSTER_CALLS = {
  /** The regulars by name: no stand-ins, and nobody erased. */
  roster: call(noInput, returns<{ people: readonly Regular[] }>(), OPERATOR_ONLY, 'records'),
  /** Suggestions for a seat, most active recently first. Excludes retired players. */
  regulars: call(noInput, returns<{ people: readonly Named[] }>(), SCORERS, 'records'),
  changePerson: call(change, noOutput, OPERATOR_ONLY),
  /** `from` becomes another spelling of `into`. */
  mergePeople: call(z.object({ from: id, into: id }), noOutput, OPERATOR_ONLY),
  /** Makes an alias a person of his own again, with the games played under it. */
  separatePerson: call(z.object({ id }), noOutput, OPERATOR_ONLY),
  erasePerson: call(z.object({ id }), returns<Erased>(), OPERATOR_ONLY),
  /** Stores nothing. */
  previewImport: call(z.object({ file: base64 }), returns<ImportReport>(), OPERATOR_ONLY),
  /** `people` is everyone on the list, new or known, in its order. */
  importPlayers: call(
    z.object({ file: base64 }),
    returns<ImportReport & { people: readonly Named[] }>(),
    OPERATOR_ONLY,
  ),
};
