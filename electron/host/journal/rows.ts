import { z } from 'zod';
import { causes } from '../../../text/causes';
import { FromNewerRelease } from '../../files/errors';
import { jsonIn, parseJson } from '../../files/json';

/** Where a line stands in its file. */
export interface LinePosition {
  readonly file: string;
  readonly number: number;
  readonly offset: number;
}

/** A line that can't be read or replayed. Everything before `place` is valid. */
export class JournalDamage extends Error {
  constructor(readonly place: LinePosition) {
    super(causes.damagedAt(place.file, place.number));
  }
}

export interface JournalRow {
  readonly place: LinePosition;
  readonly text: string;
  readonly end: number;
}

export const LINE_BREAK = 0x0a;
/** Far more than a journal's head and first line take. */
export const OPENING_BYTES = 64 * 1024;

export const versioned = z.object({ format: z.int() });

function split(file: string, bytes: Buffer, most: number): JournalRow[] {
  const rows: JournalRow[] = [];
  for (let offset = 0, number = 1; offset < bytes.length && rows.length < most; number++) {
    const end = bytes.indexOf(LINE_BREAK, offset) + 1 || bytes.length;
    const text = bytes.toString('utf8', offset, end);
    if (text.trim()) rows.push({ place: { file, number, offset }, text, end });
    offset = end;
  }
  return rows;
}

export function valueOf<Value>(schema: z.ZodType<Value>, { text }: JournalRow): Value | undefined {
  return schema.safeParse(jsonIn(text)).data;
}

/** A power cut leaves the start of a line, or NULs in place of unwritten data. */
function isTorn({ text }: JournalRow): boolean {
  return ((text.startsWith('{') && !text.endsWith('\n')) || text.includes('\0')) && 'complaint' in parseJson(text);
}

/** Up to `most` lines of a journal, with a torn last line returned separately. Throws for a format above `newest`. */
export function rowsOf(
  file: string,
  bytes: Buffer,
  newest: number,
  most = Infinity,
): { rows: JournalRow[]; torn: JournalRow | null } {
  const rows = split(file, bytes, most);
  const last = rows.at(-1);
  const torn = last && isTorn(last) ? last : null;
  const format = rows[0] && valueOf(versioned, rows[0])?.format;
  if (format !== undefined && format > newest) throw new FromNewerRelease(file);
  return { rows: torn ? rows.slice(0, -1) : rows, torn };
}
