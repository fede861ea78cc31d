import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { decodeText } from '../files/decode';
import { keepCopy, proveRoom, syncFolder } from '../files/durable';
import { codeOf, fromNewerRelease } from '../files/errors';
import { jsonIn } from '../files/json';
import { unusable } from './data-folder';
import type { Notify } from './notices';
import { legibleFields, salvage } from './schemas/salvage';
import { settings, SETTINGS_VERSION, type Settings } from './schemas/settings';

export interface StoreOptions {
  readonly cwd: string;
  readonly name: string;
  readonly serialize: (fields: object) => string;
  readonly deserialize: (text: string) => Record<string, unknown>;
}

/** electron-store on the desktop; under plain Node `conf`, which it wraps. */
export type OpenStore = (options: StoreOptions) => { store: Record<string, unknown> };

const NAME = 'settings';
const anyFields = z.record(z.string(), z.unknown());

function serialize(fields: object): string {
  return JSON.stringify(fields, null, '\t');
}

function fieldsOf(text: string): Record<string, unknown> | undefined {
  return anyFields.safeParse(jsonIn(text)).data;
}

function settingsIn(data: string): string {
  return path.join(data, `${NAME}.json`);
}

function read(file: string): { current: Settings; sound: boolean } {
  const text = fs.existsSync(file) ? decodeText(fs.readFileSync(file)) : '{}';
  const whole = fieldsOf(text);
  const fields = whole ?? legibleFields(text);
  if (typeof fields.version === 'number' && fields.version > SETTINGS_VERSION) throw fromNewerRelease(file);
  const current = settings.safeParse(whole).data;
  return { current: current ?? salvage(settings, fields), sound: current !== undefined };
}

/** For a command that only looks, and so may run beside the scoreboard. Damage is left for the host to mend. */
export function peekSettings(data: string): Settings {
  try {
    return read(settingsIn(data)).current;
  } catch (error) {
    throw codeOf(error) ? unusable(data, error) : error;
  }
}

/** The settings, read once and written through. */
export class SettingsFile {
  readonly #file: string;
  readonly #store: ReturnType<OpenStore>;
  #current: Settings;

  constructor(data: string, openStore: OpenStore, notify: Notify) {
    const file = settingsIn(data);
    const { current, sound } = read(file);
    this.#file = file;
    this.#current = current;
    this.#store = openStore({ cwd: data, name: NAME, serialize, deserialize: (stored) => fieldsOf(stored) ?? {} });
    if (!sound) {
      notify({ kind: 'settings-damaged', keptAt: keepCopy(file, 'damaged') });
      this.change({});
    }
  }

  get current(): Settings {
    return this.#current;
  }

  /** Throws, and changes nothing, if the disk refuses. */
  change(change: Partial<Settings>): void {
    const next = { ...this.#current, ...change };
    // The store overlooks a write that a full disk cuts short, and would put half a file in place of the whole one.
    proveRoom(this.#file, Buffer.from(serialize(next)));
    this.#store.store = next;
    syncFolder(path.dirname(this.#file));
    this.#current = next;
  }
}
