import path from 'node:path';
import { exists, orWarn, readFile, retryWhileBusy } from '../../files/disk';
import { keepCopy, proveRoom, syncFolder, writeWhole } from '../../files/durable';
import type { NamedBytes } from '../../files/zip';
import { SETTINGS_COPY_PATH, SETTINGS_PATH } from '../folder/file-kinds';
import type { Notify } from '../notices';
import type { Settings } from './format';
import { fieldsOf, findSettings } from './recovery';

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

/** The settings file and its copy, as they are to stand after `now`. */
export function settingsFiles(now: Settings, next: Settings): NamedBytes[] {
  const bytes = Buffer.from(serialize({ ...next, saves: now.saves + 1 }));
  return [SETTINGS_PATH, SETTINGS_COPY_PATH].map((file) => ({ path: file, bytes }));
}

/** The settings, read once and written through, to their file and then to a copy of it. */
export class SettingsStore {
  /** Without a good copy, nothing shows whether they are the newest. */
  readonly hadCopy: boolean;
  readonly recovered: boolean;
  readonly #file: string;
  readonly #store: ReturnType<OpenStore>;
  #current: Settings;
  /** The file as Knobel last saw it. */
  #bytes: Buffer | null;

  /** `kept` is the settings of the newest backup, for where the copy is lost too. */
  constructor(
    private readonly data: string,
    openStore: OpenStore,
    private readonly notify: Notify,
    kept?: Settings,
  ) {
    const { current, bytes, recovery, copy } = findSettings(data, kept);
    this.#file = path.join(data, SETTINGS_PATH);
    this.#current = current;
    this.#bytes = bytes;
    [this.hadCopy, this.recovered] = [copy !== 'none', recovery !== null];
    const options = { cwd: data, name: path.parse(SETTINGS_PATH).name, serialize };
    this.#store = retryWhileBusy(() => openStore({ ...options, deserialize: (stored) => fieldsOf(stored) ?? {} }));
    if (recovery) {
      const keptAt = bytes && keepCopy(this.#file, recovery.fault);
      this.change({});
      notify({ kind: 'settings-recovered', ...recovery, keptAt });
    } else if (bytes && copy !== 'same') orWarn('The settings could not be copied', () => this.change({}));
  }

  get current(): Settings {
    return this.#current;
  }

  /** Throws, and changes nothing, if the disk refuses. */
  change(change: Partial<Settings>): void {
    const next = { ...this.#current, ...change, saves: this.#current.saves + 1 };
    const bytes = Buffer.from(serialize(next));
    this.#keepChanges();
    // The store overlooks a write that a full disk cuts short, and would put half a file in place of the whole one.
    proveRoom(this.#file, bytes);
    retryWhileBusy(() => (this.#store.store = next));
    [this.#current, this.#bytes] = [next, bytes];
    orWarn('The settings could not be copied', () => writeWhole(path.join(this.data, SETTINGS_COPY_PATH), bytes));
    orWarn('The data folder could not be synced', () => syncFolder(this.data));
  }

  /** Another program may have written to the file since. */
  #keepChanges(): void {
    const found = exists(this.#file) ? readFile(this.#file) : null;
    if (!found || this.#bytes?.equals(found)) return;
    this.notify({ kind: 'file-changed', keptAt: keepCopy(this.#file, 'changed') });
    this.#bytes = found;
  }
}
