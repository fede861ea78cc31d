import path from 'node:path';
import type { Failure } from '../../../protocol/failure';
import { logLines } from '../../../text/log-lines';
import { exists, orWarn, readFile, retryWhileBusy } from '../../files/disk';
import { keepCopy, proveRoom, syncFolder, writeWhole } from '../../files/durable';
import type { NamedBytes } from '../../files/zip';
import type { DataFolder } from '../folder/data-folder';
import { SETTINGS_COPY_PATH, SETTINGS_PATH } from '../folder/file-kinds';
import type { Notify } from '../notices';
import { settingsSchema, type Settings } from './format';
import { fieldsOf, findSettings, type FoundSettings } from './recovery';

export interface StoreOptions {
  readonly cwd: string;
  readonly name: string;
  readonly serialize: (fields: object) => string;
  readonly deserialize: (text: string) => Record<string, unknown>;
}

/** electron-store on the desktop; under plain Node `conf`, which it wraps. */
export type OpenStore = (options: StoreOptions) => { store: Record<string, unknown> };

function serialize(fields: object): string {
  return JSON.stringify(fields, null, '\t');
}

/** The settings file and its copy holding `next`, with a save count one above that of `now`. */
export function settingsFiles(now: Settings, next: Settings): NamedBytes[] {
  const bytes = Buffer.from(serialize({ ...next, saves: now.saves + 1 }));
  return [SETTINGS_PATH, SETTINGS_COPY_PATH].map((file) => ({ path: file, bytes }));
}

/** The settings, read once and written through, to their file and then to a copy of it. */
export class SettingsStore {
  current: Settings = settingsSchema.parse({});
  readonly #file: string;
  #store?: ReturnType<OpenStore>;
  /** The file as Knobel last saw it. */
  #bytes: Buffer | null = null;

  constructor(
    private readonly folder: DataFolder,
    private readonly openStore: OpenStore,
    private readonly notify: Notify,
    private readonly onSaved: (change: Partial<Settings>, before: Settings) => void,
  ) {
    this.#file = path.join(folder.path, SETTINGS_PATH);
  }

  /** `kept` is the newest backup's settings, used if the copy is lost too. */
  load(kept?: Settings): FoundSettings {
    const found = findSettings(this.folder.path, kept);
    const { bytes, recovery, copy } = found;
    const options = { cwd: this.folder.path, name: path.parse(SETTINGS_PATH).name, serialize };
    this.#store = retryWhileBusy(() => this.openStore({ ...options, deserialize: (stored) => fieldsOf(stored) ?? {} }));
    [this.current, this.#bytes] = [found.current, bytes];
    if (recovery) {
      const keptAt = bytes && keepCopy(this.#file, recovery.fault);
      this.write({});
      this.notify({ kind: 'settings-recovered', ...recovery, keptAt });
    } else if (bytes && copy !== 'same') orWarn(logLines.settingsNotCopied, () => this.write({}));
    return found;
  }

  /** Stores a change, and tells the screens. */
  save(change: Partial<Settings>): Failure | null {
    const before = this.current;
    const failure = this.folder.write(() => this.write(change));
    if (!failure) this.onSaved(change, before);
    return failure;
  }

  /** Like `save`, but doesn't tell the screens. If the write fails, it throws and changes nothing. */
  write(change: Partial<Settings>): void {
    const store = this.#store;
    if (!store) throw new RangeError('The settings are not loaded');
    const next = { ...this.current, ...change, saves: this.current.saves + 1 };
    const bytes = Buffer.from(serialize(next));
    this.#keepChanges();
    // The store overlooks a write that a full disk cuts short, and would put half a file in place of the whole one.
    proveRoom(this.#file, bytes);
    retryWhileBusy(() => (store.store = next));
    [this.current, this.#bytes] = [next, bytes];
    orWarn(logLines.settingsNotCopied, () => writeWhole(path.join(this.folder.path, SETTINGS_COPY_PATH), bytes));
    orWarn(logLines.notSynced, () => syncFolder(this.folder.path));
  }

  /** Keeps a copy of the file if another program has changed it. */
  #keepChanges(): void {
    const found = exists(this.#file) ? readFile(this.#file) : null;
    if (!found || this.#bytes?.equals(found)) return;
    this.notify({ kind: 'file-changed', keptAt: keepCopy(this.#file, 'changed') });
    this.#bytes = found;
  }
}
