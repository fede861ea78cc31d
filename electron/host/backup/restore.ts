import { z } from 'zod';
import { causeOf } from '../../files/errors';
import { parseJson } from '../../files/json';
import { isFailure, type Failure } from '../failure';
import type { Host } from '../host';
import { JOURNAL_FORMAT } from '../journal/format';
import { floorFile } from '../journal/shelf';
import { settings, SETTINGS_VERSION, type Settings } from '../schemas/settings';
import { unpack, type StoredFile } from './format';
import { commitStaging, discardStaging, stage, stageFile } from './swap';

const TRIES_AT_QUIET = 3;

const versions = z.object({ format: z.int().default(0), version: z.int().default(0) });
const restoring = new WeakSet<Host>();

function firstValue({ bytes }: StoredFile): unknown {
  const json = parseJson(bytes.toString('utf8', 0, bytes.indexOf('\n') + 1 || bytes.length));
  return 'value' in json ? json.value : undefined;
}

/** The backup's settings, if all of it can be read by this release. */
function check(files: readonly StoredFile[]): Settings | Failure {
  const found = files.flatMap((file) =>
    file.path.startsWith('media/') ? [] : (versions.safeParse(firstValue(file)).data ?? []),
  );
  if (found.some(({ format, version }) => format > JOURNAL_FORMAT || version > SETTINGS_VERSION)) {
    return { code: 'bad-backup', why: 'newer', detail: '' };
  }
  const stored = files.find(({ path }) => path === 'settings.json');
  const parsed = stored && settings.safeParse(firstValue(stored)).data;
  return parsed ?? { code: 'bad-backup', why: 'damaged', detail: 'its settings can’t be read' };
}

/** A backup of all there is now, which no entry has overtaken while it was made. */
async function wholeBackup(host: Host): Promise<Buffer> {
  const state = (): string => JSON.stringify([host.tables.revs(), host.settings]);
  for (let tries = 0; tries < TRIES_AT_QUIET; tries++) {
    const before = state();
    const backup = await host.backups.make();
    if (state() === before) return backup;
  }
  throw new Error('entries kept coming in meanwhile');
}

async function replace(host: Host, files: readonly StoredFile[], restored: Settings): Promise<void> {
  const { data } = host;
  await stage(data, files);
  host.backups.keep('before-restore', await wholeBackup(host));

  const { machine, pin, dice } = host.settings;
  stageFile(data, { path: 'settings.json', bytes: Buffer.from(JSON.stringify({ ...restored, machine, pin, dice })) });
  for (const [table, rev] of host.tables.revs())
    stageFile(data, { path: floorFile(table, rev + 1), bytes: Buffer.alloc(0) });
  commitStaging(data);
  host.reopen();
}

/** Checks a backup, keeps one of what it replaces, and only then takes it up. No table's `rev` goes down. */
export async function restore(host: Host, backup: Buffer): Promise<Failure | null> {
  const files = await unpack(backup);
  if (isFailure(files)) return files;
  const restored = check(files);
  if (isFailure(restored)) return restored;
  if (restoring.has(host)) return { code: 'not-restored', cause: 'another restore is under way' };

  restoring.add(host);
  try {
    await replace(host, files, restored);
    console.warn('A backup was restored.');
    return null;
  } catch (error) {
    discardStaging(host.data);
    return { code: 'not-restored', cause: causeOf(error) };
  } finally {
    restoring.delete(host);
  }
}
