import fs from 'node:fs';
import path from 'node:path';
import { makeFolder, syncFolder, writeWhole } from '../../files/durable';
import { INDEX_FOLDER } from '../history/index-file';
import type { StoredFile } from './format';

/** A restore replaces whole folders. An erasure replaces single files. */
const KINDS = ['restore', 'erase'] as const;

function moveFolders(from: string, to: string): void {
  for (const name of fs.readdirSync(from)) {
    fs.rmSync(path.join(to, name), { recursive: true, force: true });
    fs.renameSync(path.join(from, name), path.join(to, name));
  }
  syncFolder(to);
}

function moveFiles(from: string, to: string): void {
  makeFolder(to);
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    (entry.isDirectory() ? moveFiles : fs.renameSync)(path.join(from, entry.name), path.join(to, entry.name));
  }
  syncFolder(to);
}

/** New files, laid out beside the live ones, that take their place all together or not at all. */
export class Staging {
  readonly #staged: string;
  readonly #decided: string;

  constructor(
    private readonly data: string,
    private readonly kind: (typeof KINDS)[number],
  ) {
    // Names that nobody would give a folder of their own.
    this.#staged = path.join(data, `.knobel-${kind}-staged`);
    this.#decided = path.join(data, `.knobel-${kind}-decided`);
  }

  /** Drops whatever was not decided, and moves what was into place. It may be cut off anywhere, and run again. */
  static finish(data: string): void {
    for (const kind of KINDS) new Staging(data, kind).#finish();
  }

  addFolder(folder: string): void {
    makeFolder(path.join(this.#staged, folder));
  }

  add(file: StoredFile): void {
    this.addFolder(path.dirname(file.path));
    writeWhole(path.join(this.#staged, file.path), file.bytes);
  }

  /** The one step that decides: before it the old files stand, and after it the new. */
  commit(): void {
    fs.renameSync(this.#staged, this.#decided);
    syncFolder(this.data);
  }

  discard(): void {
    fs.rmSync(this.#staged, { recursive: true, force: true });
  }

  #finish(): void {
    this.discard();
    if (!fs.existsSync(this.#decided)) return;
    fs.rmSync(path.join(this.data, INDEX_FOLDER), { recursive: true, force: true });
    (this.kind === 'restore' ? moveFolders : moveFiles)(this.#decided, this.data);
    fs.rmSync(this.#decided, { recursive: true });
  }
}
