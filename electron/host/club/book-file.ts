import path from 'node:path';
import { z } from 'zod';
import { MONEY_KINDS, type BookLine } from '../../../engine/club/book';
import { tariff } from '../../../protocol/club';
import { night } from '../../../protocol/records';
import { exists, readFile } from '../../files/disk';
import { BOOK_PATH } from '../folder/file-kinds';
import { rowsOf, valueOf, versioned } from '../journal/rows';

export const BOOK_HEAD = { format: 1, knobel: 'club-book' } as const;

const person = z.object({ id: z.string(), name: z.string() });
const figure = z.int().nullable();
const result = person.extend({ night, games: figure, losses: figure, legs: figure, charged: figure, paid: figure });

const line = z.object({
  number: z.int(),
  time: z.iso.datetime().transform(Date.parse),
  entry: z.discriminatedUnion('type', [
    z.object({ type: z.literal('tariff'), tariff }),
    z.object({ type: z.literal('pause'), paused: z.boolean() }),
    z.object({
      type: z.literal('money'),
      kind: z.literal(MONEY_KINDS),
      night,
      person: person.nullable(),
      cents: z.int(),
      note: z.string(),
    }),
    z.object({ type: z.literal('past'), results: z.array(result) }),
    z.object({ type: z.literal('reverse'), of: z.int() }),
  ]),
});

export interface StoredBook {
  readonly lines: BookLine[];
  /** How many lines can't be read. Those after them still count, since no line depends on the one before. */
  readonly damaged: number;
  readonly bytes: Buffer;
  /** Where the last whole line ends. */
  readonly end: number;
}

export function bookFile(data: string): string {
  return path.join(data, BOOK_PATH);
}

/** It only reads, so it may run beside the host that writes. */
export function readBook(data: string): StoredBook {
  const file = bookFile(data);
  const bytes = exists(file) ? readFile(file) : Buffer.alloc(0);
  const { rows } = rowsOf(file, bytes, BOOK_HEAD.format);
  const body = rows.filter((row) => !valueOf(versioned, row));
  const lines = body.flatMap((row) => valueOf(line, row) ?? []);
  return { lines, damaged: body.length - lines.length, bytes, end: rows.at(-1)?.end ?? 0 };
}
