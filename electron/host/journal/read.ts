import fs from 'node:fs';
import type { z } from 'zod';
import { isStart } from '../../../engine/command';
import { Explained } from '../../files/errors';
import { parseJson } from '../../files/json';
import { head as headSchema, JOURNAL_FORMAT, line as lineSchema, versioned, type Line } from './format';
import { Journal } from './journal';

/** Where a line stands in its file. */
export interface Place {
  readonly file: string;
  readonly number: number;
  readonly offset: number;
}

export interface Stored {
  readonly journal: Journal;
  readonly lines: readonly (Line & { readonly place: Place })[];
}

/** A line that can't be read or played. All before `place` is sound. */
export class Damage extends Error {
  constructor(readonly place: Place) {
    super(`${place.file} is damaged at line ${place.number}`);
  }
}

interface Row {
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

function valueOf<Value>(schema: z.ZodType<Value>, { text }: Row): Value | undefined {
  const json = parseJson(text.trim());
  return 'value' in json ? schema.safeParse(json.value).data : undefined;
}

/** A power cut leaves half a line, or NULs where the disk had not got to. */
function isTorn(row: Row): boolean {
  return (!row.text.endsWith('\n') || row.text.includes('\0')) && 'complaint' in parseJson(row.text);
}

export function readJournal(file: string): Stored {
  const rows = rowsOf(file, fs.readFileSync(file));
  const last = rows.at(-1);
  const [top, ...rest] = last && isTorn(last) ? rows.slice(0, -1) : rows;

  const format = top && valueOf(versioned, top)?.format;
  if (format !== undefined && format > JOURNAL_FORMAT) {
    throw new Explained(`${file} was written by a newer Knobel, and is left untouched. Install the newer version.`);
  }
  const head = top && valueOf(headSchema, top);
  const [first] = rest;
  const start = first && valueOf(lineSchema, first)?.command;
  if (!head || !first || !start || !isStart(start)) throw new Damage({ file, number: 1, offset: 0 });

  let rev = 0;
  const lines = rest.map((row) => {
    const line = valueOf(lineSchema, row);
    if (!line || line.rev <= rev || (row !== first && isStart(line.command))) throw new Damage(row.place);
    rev = line.rev;
    return { ...line, place: row.place };
  });
  const { end, text } = rest.at(-1) ?? first;
  return { journal: new Journal(file, head, end, !text.endsWith('\n')), lines };
}
