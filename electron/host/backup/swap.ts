import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { makeFolder, syncFolder, writeWhole } from '../../files/durable';
import type { StoredFile } from './format';

// Names that nobody would give a folder of their own.
const STAGING = '.knobel-restore-staged';
const READY = '.knobel-restore-decided';
const FOLDERS = ['tables', 'media'];

export function discardStaging(data: string): void {
  fs.rmSync(path.join(data, STAGING), { recursive: true, force: true });
}

export function stageFile(data: string, file: StoredFile): void {
  const target = path.join(data, STAGING, file.path);
  makeFolder(path.dirname(target));
  writeWhole(target, file.bytes);
}

/** Lays a backup out beside the live files, touching none of them. */
export async function stage(data: string, files: readonly StoredFile[]): Promise<void> {
  discardStaging(data);
  for (const folder of FOLDERS) makeFolder(path.join(data, STAGING, folder));
  for (const file of files) {
    stageFile(data, file);
    await nextTurn();
  }
}

/** The one step that decides a restore: before it the old files stand, and after it the new. */
export function commitStaging(data: string): void {
  fs.renameSync(path.join(data, STAGING), path.join(data, READY));
  syncFolder(data);
}

/** Moves a committed restore into place. It may be cut off at any point, and run again at the next start. */
export function finishRestore(data: string): void {
  discardStaging(data);
  const ready = path.join(data, READY);
  if (!fs.existsSync(ready)) return;
  for (const name of fs.readdirSync(ready)) {
    fs.rmSync(path.join(data, name), { recursive: true, force: true });
    fs.renameSync(path.join(ready, name), path.join(data, name));
  }
  syncFolder(data);
  fs.rmdirSync(ready);
}
