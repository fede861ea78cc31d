import { isUtf8 } from 'node:buffer';
import fs from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { causeOf } from '../../files/errors';
import { jsonIn } from '../../files/json';
import type { Failure } from '../failure';

const VERSION = 1;
const MAX_UNPACKED_BYTES = 1_000_000_000;
const LINE_BREAK = 0x0a;

export const SETTINGS_PATH = 'settings.json';
export const FOLDERS = ['tables', 'tournaments', 'media'];

/** All that a backup may hold. Nothing else is written on a restore, so no path can lead out of the folder. */
const BACKED_UP = /^(?:settings\.json|media\/[0-9a-f]{32}|(?:tables\/[1-9]\d{0,2}|tournaments)\/\w[\w.-]*)$/;

export interface StoredFile {
  /** From the data folder, with forward slashes. */
  readonly path: string;
  readonly bytes: Buffer;
}

const head = z.object({ knobel: z.literal('backup'), version: z.int() });
const file = z.object({ path: z.string().regex(BACKED_UP), encoding: z.literal(['utf8', 'base64']), data: z.string() });

export function settingsFile(settings: object): StoredFile {
  return { path: SETTINGS_PATH, bytes: Buffer.from(JSON.stringify(settings)) };
}

/** The games, the tournaments and the venue's files. */
export async function* pathsIn(data: string, folder = ''): AsyncGenerator<string> {
  for (const entry of await fs.readdir(path.join(data, folder), { withFileTypes: true })) {
    const inner = path.posix.join(folder, entry.name);
    if (entry.isDirectory() && (FOLDERS.includes(inner) || folder === 'tables')) yield* pathsIn(data, inner);
    else if (folder && BACKED_UP.test(inner)) yield inner;
  }
}

/** JSON Lines under gzip, whose checksum shows up any damage. It takes a file at a time, so that play goes on. */
export function pack(files: AsyncIterable<StoredFile>): Promise<Buffer> {
  async function* lines(): AsyncGenerator<string> {
    const line = (value: z.infer<typeof head> | z.infer<typeof file>): string => `${JSON.stringify(value)}\n`;
    yield line({ knobel: 'backup', version: VERSION });
    for await (const { path, bytes } of files) {
      const encoding = isUtf8(bytes) ? 'utf8' : 'base64';
      yield line({ path, encoding, data: bytes.toString(encoding) });
    }
  }
  const gzip = createGzip();
  return buffer(
    Readable.from(lines())
      .on('error', (error) => gzip.destroy(error))
      .pipe(gzip),
  );
}

async function* valuesIn(backup: Buffer): AsyncGenerator {
  const valueOf = (parts: Buffer[]): unknown => jsonIn(Buffer.concat(parts.splice(0)).toString());
  const parts: Buffer[] = [];
  let size = 0;
  for await (let chunk of createGunzip().end(backup) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_UNPACKED_BYTES) throw new Error('it unpacks to over 1 GB');
    for (let end; (end = chunk.indexOf(LINE_BREAK) + 1) > 0; chunk = chunk.subarray(end)) {
      parts.push(chunk.subarray(0, end));
      yield valueOf(parts);
    }
    if (chunk.length > 0) parts.push(chunk);
  }
  if (parts.length > 0) yield valueOf(parts);
}

class Unreadable extends Error {
  constructor(readonly why: 'not-backup' | 'newer') {
    super(why === 'newer' ? 'it is from a newer Knobel' : 'it is not a backup');
  }
}

/** Throws at the first fault, which for a wrong checksum is after the last file. */
export async function* filesOf(backup: Buffer): AsyncGenerator<StoredFile> {
  if (backup[0] !== 0x1f || backup[1] !== 0x8b) throw new Unreadable('not-backup');
  const values = valuesIn(backup);
  const version = head.safeParse((await values.next()).value).data?.version;
  if (version === undefined || version > VERSION) throw new Unreadable(version === undefined ? 'not-backup' : 'newer');
  for await (const value of values) {
    const stored = file.safeParse(value).data;
    if (!stored) throw new Error('it lists a file that no backup holds');
    yield { path: stored.path, bytes: Buffer.from(stored.data, stored.encoding) };
  }
}

export async function unpack(backup: Buffer): Promise<StoredFile[] | Failure> {
  const files: StoredFile[] = [];
  try {
    for await (const each of filesOf(backup)) files.push(each);
    return files;
  } catch (error) {
    if (error instanceof Unreadable) return { code: 'bad-backup', why: error.why, detail: '' };
    return { code: 'bad-backup', why: 'damaged', detail: causeOf(error) };
  }
}
