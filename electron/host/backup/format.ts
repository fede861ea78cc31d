import { isUtf8 } from 'node:buffer';
import fs from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { createGzip, gunzip } from 'node:zlib';
import { z } from 'zod';
import { causeOf } from '../../files/errors';
import { parseJson } from '../../files/json';
import type { Failure } from '../failure';

const VERSION = 1;
const MAX_UNPACKED_BYTES = 1_000_000_000;

/** All that a backup may hold. Nothing else is written on a restore, so no path can lead out of the folder. */
const BACKED_UP = /^(?:settings\.json|media\/[0-9a-f]{32}|tables\/[1-9]\d{0,2}\/\w[\w.-]*)$/;

export interface StoredFile {
  /** From the data folder, with forward slashes. */
  readonly path: string;
  readonly bytes: Buffer;
}

const head = z.object({ knobel: z.literal('backup'), version: z.int() });
const file = z.object({ path: z.string().regex(BACKED_UP), encoding: z.literal(['utf8', 'base64']), data: z.string() });

/** The games and the venue's files, one at a time, so that play goes on between them. */
export async function* filesIn(data: string, folder: string): AsyncGenerator<StoredFile> {
  for (const entry of await fs.readdir(path.join(data, folder), { withFileTypes: true })) {
    const inner = path.posix.join(folder, entry.name);
    if (entry.isDirectory() && /^(media|tables|tables\/\d+)$/.test(inner)) yield* filesIn(data, inner);
    else if (folder && BACKED_UP.test(inner)) yield { path: inner, bytes: await fs.readFile(path.join(data, inner)) };
  }
}

/** JSON Lines under gzip, whose checksum shows up any damage. */
export function pack(settings: object, files: AsyncIterable<StoredFile>): Promise<Buffer> {
  async function* lines(): AsyncGenerator<string> {
    const line = (value: z.infer<typeof head> | z.infer<typeof file>): string => `${JSON.stringify(value)}\n`;
    yield line({ knobel: 'backup', version: VERSION });
    yield line({ path: 'settings.json', encoding: 'utf8', data: JSON.stringify(settings) });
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

function* valuesIn(text: Buffer): Generator {
  for (let from = 0, to; from < text.length; from = to) {
    to = text.indexOf('\n', from) + 1 || text.length;
    const json = parseJson(text.toString('utf8', from, to));
    yield 'value' in json ? json.value : undefined;
  }
}

export async function unpack(backup: Buffer): Promise<StoredFile[] | Failure> {
  if (backup[0] !== 0x1f || backup[1] !== 0x8b) return { code: 'bad-backup', why: 'not-backup', detail: '' };
  try {
    const [first, ...rest] = valuesIn(await promisify(gunzip)(backup, { maxOutputLength: MAX_UNPACKED_BYTES }));
    const version = head.safeParse(first).data?.version;
    if (version === undefined) return { code: 'bad-backup', why: 'not-backup', detail: '' };
    if (version > VERSION) return { code: 'bad-backup', why: 'newer', detail: '' };
    const files = z.array(file).safeParse(rest).data;
    if (!files) return { code: 'bad-backup', why: 'damaged', detail: 'it lists a file that no backup holds' };
    return files.map(({ path, encoding, data }) => ({ path, bytes: Buffer.from(data, encoding) }));
  } catch (error) {
    return { code: 'bad-backup', why: 'damaged', detail: causeOf(error) };
  }
}
