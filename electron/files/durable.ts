import fs from 'node:fs';
import path from 'node:path';
import { logLines } from '../../text/log-lines';
import { addFolder, exists, open, openAsync, orWarn, readFile, remove, rename, renameAsync } from './disk';

export function withFile<Value>(file: string, flags: string, use: (descriptor: number) => Value): Value {
  const descriptor = open(file, flags);
  try {
    return use(descriptor);
  } finally {
    orWarn(logLines.notClosed(file), () => fs.closeSync(descriptor));
  }
}

/** Makes a new or renamed entry survive a power cut. Windows can't open a folder, and needs no such step. */
export function syncFolder(folder: string): void {
  if (process.platform !== 'win32') withFile(folder, 'r', fs.fsyncSync);
}

export function makeFolder(folder: string): void {
  const parent = path.dirname(folder);
  if (exists(folder)) return;
  // The root of a missing drive is its own parent, which would recurse for ever.
  if (parent !== folder) makeFolder(parent);
  addFolder(folder);
  syncFolder(parent);
}

/** A write may be cut short without an error, as at a size limit; the next one then names the cause. */
export function writeAt(descriptor: number, bytes: Uint8Array, position: number): void {
  for (let done = 0; done < bytes.length;) {
    done += fs.writeSync(descriptor, bytes, done, bytes.length - done, position + done);
  }
}

/** Does not sync, so use it only for data that can be rebuilt. */
export function appendTo(file: string, content: string | Uint8Array): void {
  withFile(file, 'a', (descriptor) => fs.appendFileSync(descriptor, content));
}

export function readPart(file: string, position: number, length: number): Buffer {
  const part = Buffer.alloc(length);
  return part.subarray(
    0,
    withFile(file, 'r', (descriptor) => fs.readSync(descriptor, part, 0, length, position)),
  );
}

export function shorten(file: string, length: number): void {
  withFile(file, 'r+', (descriptor) => {
    fs.ftruncateSync(descriptor, length);
    fs.fsyncSync(descriptor);
  });
}

/** Removes a file, and only logs a failure. */
export function discard(file: string): void {
  orWarn(logLines.notRemoved(file), () => remove(file));
}

function viaPartial(file: string, write: (partial: string) => void): void {
  const partial = `${file}.partial`;
  try {
    write(partial);
  } finally {
    if (exists(partial)) discard(partial);
  }
}

/** Writes atomically: a failure leaves the old file as it was. */
export function writeWhole(file: string, bytes: Uint8Array): void {
  viaPartial(file, (partial) => {
    withFile(partial, 'w', (descriptor) => {
      writeAt(descriptor, bytes, 0);
      fs.fsyncSync(descriptor);
    });
    rename(partial, file);
  });
  syncFolder(path.dirname(file));
}

/** Throws unless the disk has room for these bytes beside `file`. */
export function proveRoom(file: string, bytes: Uint8Array): void {
  viaPartial(file, (partial) => withFile(partial, 'w', (descriptor) => writeAt(descriptor, bytes, 0)));
}

export type Content = Uint8Array | AsyncIterable<Uint8Array | string>;

/** Writes and syncs without blocking. A failure leaves a partial file, and the folder is not synced. */
export async function writeSynced(file: string, content: Content): Promise<void> {
  const handle = await openAsync(file, 'w');
  try {
    await fs.promises.writeFile(handle, content);
    await handle.sync();
  } finally {
    await handle.close().catch((error: unknown) => console.warn(logLines.notClosed(file), error));
  }
}

/** `writeWhole`, for a file that is too large to hold in memory or to wait for. */
export async function streamWhole(file: string, content: Content): Promise<void> {
  const partial = `${file}.partial`;
  try {
    await writeSynced(partial, content);
    await renameAsync(partial, file);
  } finally {
    if (exists(partial)) discard(partial);
  }
  syncFolder(path.dirname(file));
}

function freeName(file: string, suffix: string): string {
  let name = `${file}.${suffix}`;
  for (let number = 2; exists(name); number++) name = `${file}.${suffix}.${number}`;
  return name;
}

/** Keeps a file that is about to be replaced and can't be copied, by renaming it. */
export function moveAside(file: string): void {
  rename(file, freeName(file, 'unreadable'));
}

/** Copies a file to a name of its own beside it, and returns that name. */
export function keepCopy(file: string, suffix: string): string {
  const copy = freeName(file, suffix);
  writeWhole(copy, readFile(file));
  return copy;
}
