import { z } from 'zod';
import type { NameFault } from '../engine/names';
import type { Named } from '../engine/records/record';
import type { Replaced } from './backup';
import { broughtSheet } from './brought-sheet';
import { call, EVERYONE, noInput, noOutput, OPERATOR_ONLY, returns, SCORERS } from './call';
import { flag, name, table } from './fields';
import type { SheetPreview } from './sheet';

export const SIGN_UP_FIELDS = ['name', 'first-name', 'surname', 'team'] as const;
export type SignUpField = (typeof SIGN_UP_FIELDS)[number];

/** What a row of a list was taken for, and why. */
export type SignUpVerdict =
  | {
      readonly kind:
        'title' | 'heading' | 'total' | 'nameless' | 'made-up' | 'unticked' | 'extra-cells' | 'garbled' | 'new';
    }
  | { readonly kind: 'declined'; readonly said: string }
  | { readonly kind: 'bad-name' | 'bad-team'; readonly fault: NameFault }
  | { readonly kind: 'namesake' | 'repeat'; readonly line: number }
  /** New, but nearly the name in an earlier line, or a regular's. */
  | { readonly kind: 'alike'; readonly like: string; readonly line: number | null }
  | { readonly kind: 'known'; readonly regular: Pick<Regular, 'name' | 'team' | 'retired'> };
export type SignUpNote = SignUpVerdict & { readonly name: string; readonly team: string | null };
export type SignUpPreview = SheetPreview<SignUpField, SignUpNote>;

export interface Erased extends Replaced {
  /** The placeholder that replaces his name in stored games. */
  readonly name: string;
  /** Files and folders that may still hold his name, because Knobel doesn't own them or can't read them. */
  readonly remains: readonly string[];
}

export interface Regular extends Named {
  readonly team: string | null;
  readonly retired: boolean;
  /** How the caller should pronounce his name. */
  readonly sayAs?: string | null;
  /** Those who were merged into him. */
  readonly aliases: readonly Named[];
  /** Finished games, under any of his names. */
  readonly games: number;
}

const id = z.string();
const change = z.object({
  id,
  name: name.optional(),
  team: name.nullable().optional(),
  retired: flag.optional(),
  sayAs: name.nullable().optional(),
});

export const ROSTER_CALLS = {
  /** The regulars by name: no stand-ins, and nobody erased. */
  roster: call(noInput, returns<{ people: readonly Regular[] }>(), OPERATOR_ONLY, 'records'),
  /** Suggestions for a seat, most active recently first. Excludes retired players. */
  regulars: call(noInput, returns<{ people: readonly Named[] }>(), SCORERS, 'records'),
  /** For those at a table who have one: the name there, and its spelling to pronounce. */
  sayings: call(z.object({ table }), returns<{ sayings: readonly (readonly [string, string])[] }>(), EVERYONE),
  changePerson: call(change, noOutput, OPERATOR_ONLY),
  /** `from` becomes another spelling of `into`. */
  mergePeople: call(z.object({ from: id, into: id }), noOutput, OPERATOR_ONLY),
  /** Makes an alias a person of his own again, with the games played under it. */
  separatePerson: call(z.object({ id }), noOutput, OPERATOR_ONLY),
  erasePerson: call(z.object({ id }), returns<Erased>(), OPERATOR_ONLY),
  /** Stores nothing. */
  previewImport: call(broughtSheet, returns<SignUpPreview>(), OPERATOR_ONLY),
  /** `people` is everyone on the list, new or known, in its order. */
  importPlayers: call(broughtSheet, returns<{ people: readonly Named[] }>(), OPERATOR_ONLY),
};
