// All file access goes through here, to retry while a virus scanner or sync client on Windows briefly holds a file.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { retryifyAsync, retryifySync } from 'stubborn-utils';
import { causeOf, codeOf } from './errors';

const BUSY = ['EBUSY', 'EPERM', 'EACCES'];
const PATIENCE_MS = 2000;
const PAUSE_MS = 10;

const neverSignalled = new Int32Array(new SharedArrayBuffer(4));
let patienceMs = PATIENCE_MS;

export function isBusy(error: unknown): boolean {
  return BUSY.includes(codeOf(error) ?? '');
}

/** The library retries at once, which would take CPU time from the program that holds the file. */
function pauseIfBusy(error: unknown): boolean {
  return isBusy(error) && Atomics.wait(neverSignalled, 0, 0, PAUSE_MS) === 'timed-out';
}

/** Retries `step` while its file is busy. Exported for libraries that open files themselves. */
export function retryWhileBusy<Value>(step: () => Value): Value {
  return retryifySync(step, { isRetriable: pauseIfBusy })({ timeout: patienceMs })();
}

export function retryWhileBusyAsync<Value>(step: () => Promise<Value>): Promise<Value> {
  return retryifyAsync(step, { isRetriable: isBusy })({ timeout: PATIENCE_MS, interval: 5 * PAUSE_MS })();
}

/** Runs `work` without waiting for busy files. For work that a timer retries, which must not block the screens. */
export function withoutWaiting(work: () => void): void {
  patienceMs = 0;
  try {
    work();
  } finally {
    patienceMs = PATIENCE_MS;
  }
}

/** Logs a failure instead of throwing, for a step that must not stop the work or hide an earlier error. */
export function orWarn(what: string, step: () => void): void {
  try {
    step();
  } catch (error) {
    console.warn(`${what}: ${causeOf(error)}.`);
  }
}

export function open(file: string, flags: string): number {
  return retryWhileBusy(() => fs.openSync(file, flags));
}

export function readFile(file: string): Buffer {
  return retryWhileBusy(() => fs.readFileSync(file));
}

export function rename(from: string, to: string): void {
  retryWhileBusy(() => fs.renameSync(from, to));
}

export function remove(file: string): void {
  try {
    retryWhileBusy(() => fs.unlinkSync(file));
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
}

/** Recursive, so use it only on a folder that holds nothing but Knobel's files. */
export function removeFolder(folder: string): void {
  retryWhileBusy(() => fs.rmSync(folder, { recursive: true, force: true }));
}

export function addFolder(folder: string): void {
  retryWhileBusy(() => fs.mkdirSync(folder, { recursive: true }));
}

export function temporaryFolder(prefix: string): string {
  return fs.mkdtempSync(path.join(os.tmpdir(), prefix));
}

export function exists(file: string): boolean {
  return fs.existsSync(file);
}

export function statOf(file: string): fs.Stats | undefined {
  return retryWhileBusy(() => fs.statSync(file, { throwIfNoEntry: false }));
}

export function sizeOf(file: string): number {
  return retryWhileBusy(() => fs.statSync(file)).size;
}

export function entriesIn(folder: string): fs.Dirent[] {
  return exists(folder) ? retryWhileBusy(() => fs.readdirSync(folder, { withFileTypes: true })) : [];
}

/** Throws unless the folder can be read. One that may be listed but not entered would seem to hold nothing. */
export function proveReadable(folder: string): void {
  retryWhileBusy(() => fs.opendirSync(folder)).closeSync();
  fs.accessSync(folder, fs.constants.X_OK);
}

export function namesIn(folder: string): string[] {
  return entriesIn(folder).map(({ name }) => name);
}

export function openAsync(file: string, flags: string): Promise<fs.promises.FileHandle> {
  return retryWhileBusyAsync(() => fs.promises.open(file, flags));
}

export function readFileAsync(file: string): Promise<Buffer> {
  return retryWhileBusyAsync(() => fs.promises.readFile(file));
}

export function renameAsync(from: string, to: string): Promise<void> {
  return retryWhileBusyAsync(() => fs.promises.rename(from, to));
}

export function readStream(file: string): fs.ReadStream {
  return fs.createReadStream(file, { fd: open(file, 'r') });
}

/** Async, since a USB stick or network drive may be slow. Throws if the folder is missing. */
export async function sizesIn(folder: string): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  for (const name of await retryWhileBusyAsync(() => fs.promises.readdir(folder))) {
    sizes.set(name, (await retryWhileBusyAsync(() => fs.promises.lstat(path.join(folder, name)))).size);
  }
  return sizes;
}
