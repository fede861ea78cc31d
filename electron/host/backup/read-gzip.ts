// Version 1 of the backup: JSON Lines under gzip, with a line for each file.
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { readStream, sizeOf } from '../../files/disk';
import { jsonIn } from '../../files/json';
import type { NamedBytes } from '../../files/zip';
import { LINE_BREAK } from '../journal/rows';
import {
  BadBackup,
  foreignFile,
  labelled,
  MAX_FILE_MEGABYTES,
  RESTORABLE,
  tooLarge,
  type Progress,
  type ReadOptions,
} from './format';

/** Base64 and JSON escapes make a file up to 1.5 times as long. */
const MAX_LINE_BYTES = MAX_FILE_MEGABYTES * 1.5e6;

const stored = z.object({
  path: z.string().regex(RESTORABLE),
  encoding: z.literal(['utf8', 'base64']),
  data: z.string(),
});

async function* valuesIn(file: string, progress?: Progress): AsyncGenerator {
  const [size, source] = [sizeOf(file), readStream(file)];
  const closed = new Promise<void>((resolve) => source.once('close', resolve));
  // An error reaches the loop below, through the last stream.
  const chunks = pipeline(source, createGunzip({ chunkSize: 1 << 18 }), () => undefined) as AsyncIterable<Buffer>;
  const parts: Buffer[] = [];
  const lineSoFar = (): unknown => jsonIn(Buffer.concat(parts.splice(0)).toString());
  try {
    for await (let chunk of chunks) {
      for (let end; (end = chunk.indexOf(LINE_BREAK) + 1) > 0; chunk = chunk.subarray(end)) {
        parts.push(chunk.subarray(0, end));
        yield lineSoFar();
      }
      if (chunk.length > 0) parts.push(chunk);
      if (parts.reduce((sum, { length }) => sum + length, 0) > MAX_LINE_BYTES) throw tooLarge('a file in it');
      progress?.(source.bytesRead / size);
    }
    if (parts.length > 0) yield lineSoFar();
  } finally {
    source.destroy();
    await closed;
  }
}

/** Throws at the first fault, which for a wrong checksum is after the last file. */
export async function* filesOfGzip(file: string, { wanted, progress }: ReadOptions): AsyncGenerator<NamedBytes> {
  let version: number | undefined;
  for await (const value of valuesIn(file, progress)) {
    if (version === undefined) {
      version = labelled.safeParse(value).data?.version;
      if (version !== 1) throw new BadBackup(version === undefined ? 'not-backup' : 'newer');
      continue;
    }
    const { data: line } = stored.safeParse(value);
    if (!line) throw foreignFile();
    if (wanted?.(line.path) ?? true) yield { path: line.path, bytes: Buffer.from(line.data, line.encoding) };
  }
  if (version === undefined) throw new BadBackup('not-backup');
}
