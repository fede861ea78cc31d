import fs from 'node:fs';
import path from 'node:path';
import type { z } from 'zod';
import { syncFolder, withFile } from '../../files/durable';
import { fromNewerRelease } from '../../files/errors';
import { jsonIn, parseJson } from '../../files/json';
import { JOURNAL_FORMAT, versioned } from './format';

/** Where a line stands in its file. */
export interface Place {
  readonly file: string;
  readonly number: number;
  readonly offset: number;
}

/** A line that can't be read or played. All before `place` is sound. */
export class Damage extends Error {
  constructor(readonly place: Place) {
    super(`${place.file} is damaged at line ${place.number}`);
  }
}

export interface Row {
  readonly place: Place;
  readonly text: string;
  readonly end: number;
}

const LINE_BREAK = 0x0a;

function rowsOf(file: string, bytes: Buffer): Row[] {
  const rows: Row[] = [];
  for (let offset = 0, number = 1; offset < bytes.length; number++) {
    const end = bytes.indexOf(LINE_BREAK, offset) + 1 || bytes.length;
    const text = bytes.toString('utf8', offset, end);
    if (text.trim()) rows.push({ place: { file, number, offset }, text, end });
    offset = end;
  }
  return rows;
}

export function valueOf<Value>(schema: z.ZodType<Value>, { text }: Row): Value | undefined {
  return schema.safeParse(jsonIn(text)).data;
}

/** A power cut leaves half a line, or NULs where the disk had not got to. */
function isTorn(row: Row): boolean {
  return (!row.text.endsWith('\n') || row.text.includes('\0')) && 'complaint' in parseJson(row.text);
}

/** The lines of a journal, less a torn last one. */
export function readRows(file: string): Row[] {
  const rows = rowsOf(file, fs.readFileSync(file));
  const last = rows.at(-1);
  if (last && isTorn(last)) rows.pop();
  const format = rows[0] && valueOf(versioned, rows[0])?.format;
  if (format !== undefined && format > JOURNAL_FORMAT) throw fromNewerRelease(file);
  return rows;
}

/** Drops a damaged line and all after it. Keep a copy first. */
export function cutOff({ file, offset }: Place): void {
  if (offset === 0) {
    fs.rmSync(file);
    syncFolder(path.dirname(file));
    return;
  }
  withFile(file, 'r+', (descriptor) => {
    fs.ftruncateSync(descriptor, offset);
    fs.fsyncSync(descriptor);
  });
}
