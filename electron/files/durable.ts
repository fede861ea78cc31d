import fs from 'node:fs';
import path from 'node:path';

export function withFile<Value>(file: string, flags: string, use: (descriptor: number) => Value): Value {
  const descriptor = fs.openSync(file, flags);
  try {
    return use(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Makes a new or renamed entry survive a power cut. Windows can't open a folder, and needs no such step. */
export function syncFolder(folder: string): void {
  if (process.platform !== 'win32') withFile(folder, 'r', fs.fsyncSync);
}

export function makeFolder(folder: string): void {
  if (fs.existsSync(folder)) return;
  makeFolder(path.dirname(folder));
  fs.mkdirSync(folder, { recursive: true });
  syncFolder(path.dirname(folder));
}

/** A write may be cut short without an error, as at a size limit; the next one then names the cause. */
export function writeAt(descriptor: number, bytes: Uint8Array, position: number): void {
  for (let done = 0; done < bytes.length;) {
    done += fs.writeSync(descriptor, bytes, done, bytes.length - done, position + done);
  }
}

/** Writes a whole file, or leaves what was there. */
export function writeWhole(file: string, bytes: Uint8Array): void {
  const partial = `${file}.partial`;
  try {
    withFile(partial, 'w', (descriptor) => {
      writeAt(descriptor, bytes, 0);
      fs.fsyncSync(descriptor);
    });
    fs.renameSync(partial, file);
  } finally {
    fs.rmSync(partial, { force: true });
  }
  syncFolder(path.dirname(file));
}

/** Throws unless the disk has room for these bytes beside `file`. */
export function proveRoom(file: string, bytes: Uint8Array): void {
  const partial = `${file}.partial`;
  try {
    fs.writeFileSync(partial, bytes);
  } finally {
    fs.rmSync(partial, { force: true });
  }
}

/** Copies a file to a name of its own beside it, and returns that name. */
export function keepCopy(file: string, suffix: string): string {
  let copy = `${file}.${suffix}`;
  for (let number = 2; fs.existsSync(copy); number++) copy = `${file}.${suffix}.${number}`;
  writeWhole(copy, fs.readFileSync(file));
  return copy;
}
