import path from 'node:path';
import type { BackupSummary, KeptBackup, KeptName } from '../../../protocol/backup';
import { logLines } from '../../../text/log-lines';
import { rename, sizeOf, statOf } from '../../files/disk';
import { discard, makeFolder, syncFolder } from '../../files/durable';
import { causeOf } from '../../files/errors';
import { BACKUPS_FOLDER, filesIn, SETTINGS_PATH } from '../folder/file-kinds';
import { today } from '../night';
import type { Settings } from '../settings/format';
import { settingsIn } from './contents';
import { filesOf, summaryOf } from './read';
import { Transfers } from './transfers';

export const DAILIES_KEPT = 14;
const NAME = /^\d+-(daily|before-restore)-(\d{4}-\d\d-\d\d)\./;

/** The automatic backups. They are ordered by number, since an offline PC may not know the date. */
export class Backups {
  readonly transfers: Transfers;
  readonly #summaries = new Map<string, Promise<BackupSummary>>();

  constructor(private readonly data: string) {
    this.transfers = new Transfers(data);
  }

  /** Newest first. */
  names(): KeptName[] {
    if (!statOf(path.join(this.data, BACKUPS_FOLDER))?.isDirectory()) return [];
    const kept = filesIn(this.data, BACKUPS_FOLDER).filter(({ kind }) => kind === 'backup');
    const names = kept.map((file) => path.basename(file.path)).sort((a, b) => parseInt(b, 10) - parseInt(a, 10));
    return names.map((name) => {
      const [, kind, date = ''] = NAME.exec(name) ?? [];
      return { name, kind: kind === 'daily' ? kind : 'before-restore', date };
    });
  }

  async list(): Promise<KeptBackup[]> {
    const listed: KeptBackup[] = [];
    for (const kept of this.names()) listed.push({ ...kept, summary: await this.summaryOf(kept.name) });
    return listed;
  }

  fileOf(name: string): string {
    return path.join(this.data, BACKUPS_FOLDER, name);
  }

  summaryOf(name: string): Promise<BackupSummary | null> {
    return this.#reading(name, async (file) => {
      const key = `${name} ${sizeOf(file)}`;
      const summary = this.#summaries.get(key) ?? summaryOf(file);
      this.#summaries.set(key, summary);
      return summary.catch((error: unknown) => {
        this.#summaries.delete(key);
        throw error;
      });
    });
  }

  /** The settings from the newest readable backup. */
  async newestSettings(): Promise<Settings | undefined> {
    for (const { name } of this.names()) {
      const found = await this.#reading(name, async (file) => {
        for await (const { bytes } of filesOf(file, { wanted: (each) => each === SETTINGS_PATH }))
          return settingsIn(bytes);
        return null;
      });
      if (found) return found;
    }
    return undefined;
  }

  nextFile(kind: KeptName['kind']): string {
    const number = parseInt(this.names()[0]?.name ?? '0', 10) + 1;
    const file = this.fileOf(`${String(number).padStart(6, '0')}-${kind}-${today()}.zip`);
    makeFolder(path.dirname(file));
    return file;
  }

  /** Turns a file saved in the backups folder into a numbered backup. */
  adopt(kind: KeptName['kind'], saved: string): void {
    rename(saved, this.nextFile(kind));
    syncFolder(path.dirname(saved));
  }

  /** Removes the oldest dailies, except `spared`. A before-restore backup may be the only copy, so it always stays. */
  prune(spared: readonly string[]): void {
    const surplus = this.names()
      .filter(({ kind }) => kind === 'daily')
      .slice(DAILIES_KEPT);
    for (const { name } of surplus) if (!spared.includes(name)) discard(this.fileOf(name));
  }

  async #reading<Value>(name: string, read: (file: string) => Promise<Value>): Promise<Value | null> {
    try {
      return await read(this.fileOf(name));
    } catch (error) {
      console.warn(logLines.backupUnreadable(name, causeOf(error)));
      return null;
    }
  }
}
