import fs from 'node:fs';
import path from 'node:path';
import { makeFolder, writeWhole } from '../../files/durable';
import { causeOf } from '../../files/errors';
import { localDate } from '../history/night';
import type { Host } from '../host';
import { ofThisPc } from '../schemas/settings';
import { pack, pathsIn, settingsFile, type StoredFile } from './format';

/** How many of each kind are kept. What a restore replaced may be the only copy of a night, so none of those goes. */
const KEPT = { daily: 14, 'before-restore': Infinity } as const;
const NAME = /^(\d+)-(daily|before-restore)-(\d{4}-\d\d-\d\d)\.knobel-backup$/;

const FIRST_LOOK_MS = 60_000;
const LOOK_MS = 3_600_000;

export interface KeptBackup {
  readonly name: string;
  readonly kind: keyof typeof KEPT;
  readonly date: string;
}

export function today(): string {
  return localDate(new Date());
}

async function* everything({ data, settings }: Host): AsyncGenerator<StoredFile> {
  const own = ofThisPc(settings);
  yield settingsFile(Object.fromEntries(Object.entries(settings).filter(([field]) => !(field in own))));
  for await (const file of pathsIn(data))
    yield { path: file, bytes: await fs.promises.readFile(path.join(data, file)) };
}

/** The backups that Knobel keeps by itself. They go by number, since a PC with no network may not know the date. */
export class Backups {
  readonly #folder: string;

  constructor(private readonly host: Host) {
    this.#folder = path.join(host.data, 'backups');
  }

  /** Newest first. */
  list(): KeptBackup[] {
    const names = fs.existsSync(this.#folder) ? fs.readdirSync(this.#folder).sort().reverse() : [];
    return names.flatMap((name) => {
      const [, , kind, date] = NAME.exec(name) ?? [];
      return date ? [{ name, kind: kind === 'daily' ? kind : 'before-restore', date } as const] : [];
    });
  }

  read(name: string): Buffer | null {
    return this.list().some((kept) => kept.name === name) ? fs.readFileSync(path.join(this.#folder, name)) : null;
  }

  /** Everything but the settings of this PC. */
  make(): Promise<Buffer> {
    return pack(everything(this.host));
  }

  keep(kind: KeptBackup['kind'], backup: Buffer): void {
    const number = parseInt(this.list()[0]?.name ?? '0', 10) + 1;
    makeFolder(this.#folder);
    writeWhole(path.join(this.#folder, `${String(number).padStart(6, '0')}-${kind}-${today()}.knobel-backup`), backup);
    const surplus = this.list()
      .filter((kept) => kept.kind === kind)
      .slice(KEPT[kind]);
    for (const { name } of surplus) fs.rmSync(path.join(this.#folder, name));
  }

  /** Makes today's, unless there is one. */
  async keepDaily(): Promise<void> {
    try {
      if (this.list().find(({ kind }) => kind === 'daily')?.date !== today()) this.keep('daily', await this.make());
    } catch (error) {
      this.host.notify({ kind: 'backup-failed', cause: causeOf(error) });
    }
  }

  /** Not at once, so as not to slow the start. Returns the way to stop. */
  schedule(): () => void {
    let timer: NodeJS.Timeout;
    const look = (): void => {
      void this.host.chores.run(() => this.keepDaily());
      timer = setTimeout(look, LOOK_MS).unref();
    };
    timer = setTimeout(look, FIRST_LOOK_MS).unref();
    return () => clearTimeout(timer);
  }
}
