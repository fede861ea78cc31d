import type { LineFault, QuotedLine, SignUpFailure } from '../../../../protocol/failure';
import { MEGABYTES } from '../../../../protocol/limits';
import type { SignUpEntry } from '../../../../protocol/roster';

export const MAX_NAMES = 5000;

export const TOO_LARGE: SignUpFailure = { code: 'bad-list', why: 'too-large', most: MEGABYTES.list };
export const TOO_MANY: SignUpFailure = { code: 'bad-list', why: 'too-many', most: MAX_NAMES };

const MAX_QUOTED = 60;

/** Shortens a line for a message, and removes control and text-direction characters. */
export function quote(line: number, written: string): QuotedLine {
  const shown = written.slice(0, MAX_QUOTED).replace(/\s+/g, ' ').trim();
  const text = shown.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '\ufffd');
  return { line, text: written.length > MAX_QUOTED ? `${text}…` : text };
}

export function faultAt(why: LineFault, line: number, written: string): SignUpFailure {
  return { code: 'bad-list', why, ...quote(line, written) };
}

export interface SignUpList {
  readonly entries: readonly SignUpEntry[];
  /** Titles, totals and other lines that were not taken for a name. */
  readonly leftOut: readonly QuotedLine[];
}
