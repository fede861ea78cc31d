import path from 'node:path';
import type { BackupSummary } from '../../../protocol/backup';
import { causes } from '../../../text/causes';
import { isBusy, readFileAsync, sizeOf } from '../../files/disk';
import { streamWhole } from '../../files/durable';
import { causeOf, codeOf } from '../../files/errors';
import { zipped, type NamedBytes } from '../../files/zip';
import type { DataFolder } from '../folder/data-folder';
import { filesIn, INVENTORY_PATH, SETTINGS_PATH, type DataFile } from '../folder/file-kinds';
import type { Notices } from '../notices';
import { ofThisPc } from '../settings/format';
import type { SettingsStore } from '../settings/store';
import { isGarbage, REPLACED } from './contents';
import { BACKUP_VERSION, MANIFEST_PATH, MAX_FILE_MEGABYTES, type Manifest, type Progress } from './format';

/** What saving needs: little enough for a read-only terminal command to supply. */
export interface Source {
  readonly folder: Pick<DataFolder, 'path'>;
  readonly settings: Pick<SettingsStore, 'current'>;
  readonly notices: Pick<Notices, 'add'>;
}

function jsonFile(name: string, value: object): NamedBytes {
  return { path: name, bytes: Buffer.from(`${JSON.stringify(value, null, '\t')}\n`) };
}

export function packed(summary: BackupSummary, files: AsyncIterable<NamedBytes>): AsyncIterable<Buffer> {
  async function* withManifest(): AsyncGenerator<NamedBytes> {
    yield jsonFile(MANIFEST_PATH, { knobel: 'backup', version: BACKUP_VERSION, ...summary } satisfies Manifest);
    for await (const file of files) {
      // A restore refuses an unreadable journal, so store it under a damaged file's name.
      yield isGarbage(file) ? { ...file, path: `${file.path}.unreadable` } : file;
    }
  }
  return zipped(withManifest());
}

/** Copies of damaged journals are included. */
function isBackedUp({ path: name, kind }: DataFile): boolean {
  return kind === 'set-aside'
    ? /^(?:tables|tournaments)\//.test(name)
    : kind !== 'inventory' && REPLACED.includes(kind);
}

/** An unreadable file is skipped and reported, so that it doesn't stop every backup. */
async function* read({ folder, notices }: Source, name: string): AsyncGenerator<NamedBytes> {
  const file = path.join(folder.path, name);
  let bytes;
  try {
    if (sizeOf(file) > MAX_FILE_MEGABYTES * 1e6) throw new Error(causes.tooLarge(MAX_FILE_MEGABYTES));
    bytes = await readFileAsync(file);
  } catch (error) {
    if (isBusy(error)) throw new Error(`${causeOf(error)} (${name})`, { cause: error });
    if (codeOf(error) !== 'ENOENT') notices.add({ kind: 'not-backed-up', file, cause: causeOf(error) });
    return;
  }
  yield { path: name, bytes };
}

/** Play goes on meanwhile. The inventory comes first and the roster last, so that both agree with the journals. */
async function* storedFiles(source: Source, progress?: Progress): AsyncGenerator<NamedBytes> {
  yield* read(source, INVENTORY_PATH);
  const files = filesIn(source.folder.path).filter(isBackedUp);
  for (const [at, file] of files.entries()) {
    yield* read(source, file.path);
    progress?.((at + 1) / files.length);
  }
  const own = ofThisPc(source.settings.current);
  yield jsonFile(
    SETTINGS_PATH,
    Object.fromEntries(Object.entries(source.settings.current).filter(([field]) => !(field in own))),
  );
}

export function gamesIn(data: string): number {
  return filesIn(data).filter(({ kind }) => kind === 'game').length;
}

/** Saves everything but this PC's own settings, a file at a time. `file` is written atomically. */
export async function saveBackup(source: Source, file: string, progress?: Progress): Promise<BackupSummary> {
  const summary = { time: new Date().toISOString(), games: gamesIn(source.folder.path) };
  await streamWhole(file, packed(summary, storedFiles(source, progress)));
  return summary;
}
