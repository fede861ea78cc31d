import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { causeOf } from '../../files/errors';
import { jsonIn } from '../../files/json';
import { isFailure, type Failure } from '../failure';
import type { Host } from '../host';
import { JOURNAL_FORMAT } from '../journal/format';
import { floorFile } from '../journal/shelf';
import { ofThisPc, settings, SETTINGS_VERSION, type Settings } from '../schemas/settings';
import { FOLDERS, settingsFile, SETTINGS_PATH, unpack, type StoredFile } from './format';
import { replaceFiles } from './replace';
import { Staging } from './staging';

const versions = z.object({ format: z.int().default(0), version: z.int().default(0) });

function firstValue({ bytes }: StoredFile): unknown {
  return jsonIn(bytes.toString('utf8', 0, bytes.indexOf('\n') + 1 || bytes.length));
}

/** The backup's settings, if all of it can be read by this release. */
function check(files: readonly StoredFile[]): Settings | Failure {
  const found = files.flatMap((file) =>
    file.path.startsWith('media/') ? [] : (versions.safeParse(firstValue(file)).data ?? []),
  );
  if (found.some(({ format, version }) => format > JOURNAL_FORMAT || version > SETTINGS_VERSION)) {
    return { code: 'bad-backup', why: 'newer', detail: '' };
  }
  const stored = files.find(({ path }) => path === SETTINGS_PATH);
  const parsed = stored && settings.safeParse(firstValue(stored)).data;
  return parsed ?? { code: 'bad-backup', why: 'damaged', detail: 'its settings can’t be read' };
}

/** Lays a backup out beside the live files, touching none of them. */
export async function stage(staging: Staging, files: readonly StoredFile[]): Promise<void> {
  for (const folder of FOLDERS) staging.addFolder(folder);
  for (const file of files) {
    staging.add(file);
    await nextTurn();
  }
}

async function replace(host: Host, files: readonly StoredFile[], restored: Settings): Promise<Failure | null> {
  const staging = new Staging(host.data, 'restore');
  try {
    await stage(staging, files);
    await replaceFiles(host, staging, async () => {
      const replaced = await host.backups.make();
      return () => {
        host.backups.keep('before-restore', replaced);
        staging.add(settingsFile({ ...restored, ...ofThisPc(host.settings) }));
        for (const [table, rev] of host.tables.revs())
          staging.add({ path: floorFile(table, rev + 1), bytes: Buffer.alloc(0) });
      };
    });
    console.warn('A backup was restored.');
    return null;
  } catch (error) {
    staging.discard();
    return { code: 'not-restored', cause: causeOf(error) };
  }
}

/** Checks a backup, keeps one of what it replaces, and only then takes it up. No table's `rev` goes down. */
export function restore(host: Host, backup: Buffer): Promise<Failure | null> {
  return host.chores.run(async () => {
    const files = await unpack(backup);
    if (isFailure(files)) return files;
    const restored = check(files);
    return isFailure(restored) ? restored : replace(host, files, restored);
  });
}
