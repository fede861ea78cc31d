import { firstRepeat } from './list';

export const MAX_NAME_LENGTH = 40;

export type NameFault = 'empty' | 'too-long' | 'control-character';

// Control characters, plus line separators, lone surrogates and text direction overrides.
export const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

export function tidyName(typed: string): string {
  return typed.trim().normalize('NFC');
}

export function nameFault(name: string): NameFault | null {
  if (CONTROL.test(name)) return 'control-character';
  if (!VISIBLE.test(name)) return 'empty';
  return Array.from(name).length > MAX_NAME_LENGTH ? 'too-long' : null;
}

/** For comparing names regardless of case. Upper-casing in between handles ß and the final sigma. */
export function foldName(name: string): string {
  return name.toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
}

export function repeatedName(names: readonly string[]): string | undefined {
  return firstRepeat(names, foldName);
}
