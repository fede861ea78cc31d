import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import crc32 from 'crc-32';
import { fromBufferPromise, openPromise, type Entry, type ZipFile as OpenZip } from 'yauzl';
import { ZipFile } from 'yazl';
import { causes } from '../../text/causes';
import { retryWhileBusyAsync } from './disk';

export interface NamedBytes {
  /** With forward slashes. */
  readonly path: string;
  readonly bytes: Buffer;
}

export interface ZipEntry {
  readonly path: string;
  /** The unpacked size. `read` fails if there is more data than this. */
  readonly size: number;
  /** The entry's position in the archive, from 0 to 1. */
  readonly share: number;
  readonly read: () => Promise<Buffer>;
}

/** The archive holds on to each entry's stream, so use a stream that doesn't retain its bytes. */
function addEntry(zip: ZipFile, path: string): PassThrough {
  const stream = new PassThrough();
  zip.addReadStream(stream, path);
  return stream;
}

/** Streams a ZIP archive, requesting each file only after the previous one has been consumed. */
export async function* zipped(files: AsyncIterable<NamedBytes>): AsyncGenerator<Buffer> {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const feed = async (): Promise<void> => {
    for await (const { path, bytes } of files) {
      await once(addEntry(zip, path).end(bytes), 'end', { signal: stopped.signal });
    }
    zip.end();
  };
  const stopped = new AbortController();
  const feeding = feed().catch((error: unknown) => output.destroy(error as Error));
  try {
    yield* output as AsyncIterable<Buffer>;
  } finally {
    stopped.abort();
    await feeding;
  }
}

async function readEntry(zip: OpenZip, entry: Entry): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of await zip.openReadStreamPromise(entry)) chunks.push(chunk as Buffer);
  const bytes = Buffer.concat(chunks);
  if (crc32.buf(bytes) >>> 0 !== entry.crc32) throw new Error(causes.badChecksum(entry.fileName));
  return bytes;
}

/** The files of a ZIP archive, without its folders. Read each before asking for the next. */
export async function* entriesOf(file: string | Buffer): AsyncGenerator<ZipEntry> {
  const zip = await (typeof file === 'string'
    ? retryWhileBusyAsync(() => openPromise(file, { autoClose: false }))
    : fromBufferPromise(file));
  try {
    for await (const entry of zip.eachEntry()) {
      const { fileName: path, uncompressedSize: size } = entry;
      const share = zip.entriesRead / zip.entryCount;
      if (!path.endsWith('/')) yield { path, size, share, read: () => readEntry(zip, entry) };
    }
  } finally {
    // Windows won't delete or replace the file until it is really closed.
    const closed = typeof file === 'string' && once(zip, 'close');
    zip.close();
    await closed;
  }
}
