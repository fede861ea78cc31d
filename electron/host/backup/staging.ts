import path from 'node:path';
import { causes } from '../../../text/causes';
import { logLines } from '../../../text/log-lines';
import { addFolder, entriesIn, exists, orWarn, remove, removeFolder, rename, statOf } from '../../files/disk';
import { makeFolder, syncFolder, withFile, writeSynced, writeWhole, type Content } from '../../files/durable';
import type { NamedBytes } from '../../files/zip';
import { filesIn } from '../folder/file-kinds';
import { removeIndex } from '../records/index-file';
import { REPLACED } from './contents';

/** A restore first removes the games that are there. The others only put single files in place. */
const KINDS = ['restore', 'erase', 'fetch'] as const;

function mark(file: string): void {
  withFile(file, 'w', () => undefined);
}

function moveFiles(from: string, to: string): void {
  makeFolder(to);
  for (const entry of entriesIn(from)) {
    (entry.isDirectory() ? moveFiles : rename)(path.join(from, entry.name), path.join(to, entry.name));
  }
  syncFolder(to);
}

/** Whether a replacement is committed but not complete, so that the folder mixes old and new files. */
export function isUnfinished(data: string): boolean {
  return entriesIn(data).some(({ name }) => /^\.knobel-\w+[.-]decided$/.test(name));
}

/** New files, staged beside the live ones, that replace them all together or not at all. */
export class Staging {
  readonly #staged: string;
  /** Empty files mark the steps, since Windows won't rename a folder while a sync client reads a file in it. */
  readonly #decided: string;
  readonly #cleared: string;
  readonly #folders = new Set<string>();

  constructor(
    private readonly data: string,
    readonly kind: (typeof KINDS)[number],
  ) {
    // Names that nobody would give a file of their own.
    this.#staged = path.join(data, `.knobel-${kind}-staged`);
    this.#decided = path.join(data, `.knobel-${kind}.decided`);
    this.#cleared = path.join(data, `.knobel-${kind}.cleared`);
  }

  /** Discards uncommitted files and moves committed ones into place. Safe to interrupt and run again. */
  static finish(data: string): void {
    for (const kind of KINDS) new Staging(data, kind).#finish();
  }

  /** Starts with no files, whatever an earlier try has left. */
  begin(): void {
    removeFolder(this.#staged);
    this.#folders.clear();
    for (const folder of ['.', 'tables', 'tournaments', 'media']) this.#addFolder(path.join(this.#staged, folder));
  }

  async add(name: string, content: Content): Promise<void> {
    await writeSynced(this.#placeFor(name), content);
  }

  drop(name: string): void {
    remove(path.join(this.#staged, name));
  }

  /** Synchronous, so that no entry can be made between these last files and the commit. */
  addNow(files: readonly NamedBytes[]): void {
    for (const { path: name, bytes } of files) writeWhole(this.#placeFor(name), bytes);
  }

  /** The commit point: the old files count before it, and the new ones after. If it throws, nothing is committed. */
  commit(): void {
    for (const folder of this.#folders) syncFolder(folder);
    syncFolder(this.data);
    mark(this.#decided);
  }

  /** Does nothing after the commit. */
  discard(): void {
    if (exists(this.#decided) || !exists(this.#staged)) return;
    orWarn(logLines.notRemoved(this.#staged), () => removeFolder(this.#staged));
  }

  /** Checks before the commit for a folder that would block the move. */
  #placeFor(name: string): string {
    if (statOf(path.join(this.data, name))?.isDirectory()) throw new Error(causes.folderInTheWay(name));
    const file = path.join(this.#staged, name);
    this.#addFolder(path.dirname(file));
    return file;
  }

  #addFolder(folder: string): void {
    if (!this.#folders.has(folder)) addFolder(folder);
    this.#folders.add(folder);
  }

  #finish(): void {
    this.#adoptFirstFormat();
    if (exists(this.#decided)) {
      syncFolder(this.data);
      if (!exists(this.#cleared)) {
        removeIndex(this.data);
        if (this.kind === 'restore') this.#removeReplaced();
        mark(this.#cleared);
        syncFolder(this.data);
      }
      moveFiles(this.#staged, this.data);
      remove(this.#decided);
      syncFolder(this.data);
    }
    if (exists(this.#cleared)) remove(this.#cleared);
    this.discard();
  }

  /** The first release committed by renaming the folder, and may have been interrupted after that. */
  #adoptFirstFormat(): void {
    const renamed = path.join(this.data, `.knobel-${this.kind}-decided`);
    if (!exists(renamed)) return;
    removeFolder(this.#staged);
    mark(this.#decided);
    rename(renamed, this.#staged);
  }

  /** Only Knobel's own files, and only in the folders that are still to be replaced. */
  #removeReplaced(): void {
    const folders = new Set<string>();
    for (const { path: name, kind } of filesIn(this.data)) {
      const [top = ''] = name.split('/');
      if (!REPLACED.includes(kind) || !(top === name || exists(path.join(this.#staged, top)))) continue;
      remove(path.join(this.data, name));
      folders.add(path.dirname(path.join(this.data, name)));
    }
    for (const folder of folders) syncFolder(folder);
  }
}
