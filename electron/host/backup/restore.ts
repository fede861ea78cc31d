import path from 'node:path';
import type { Replaced } from '../../../protocol/backup';
import type { Failure } from '../../../protocol/failure';
import { causes } from '../../../text/causes';
import { exists } from '../../files/disk';
import { discard, moveAside } from '../../files/durable';
import { causeOf, FromNewerRelease } from '../../files/errors';
import { kindOf, SETTINGS_PATH } from '../folder/file-kinds';
import type { Notify } from '../notices';
import { ofThisPc, type Settings } from '../settings/format';
import { settingsFiles } from '../settings/store';
import { isGarbage, REPLACED, settingsIn } from './contents';
import { BadBackup, type Progress } from './format';
import { filesOf, packingAt } from './read';
import { floorsFor, type ReplaceNeeds } from './replacement';
import { gamesIn, saveBackup } from './save';
import { Staging } from './staging';

function unreadable(journal: string): BadBackup {
  return new BadBackup('damaged', causes.noGame(journal));
}

/** Checks a backup and stages its files without touching the live ones. Returns its settings. */
export async function stage(data: string, staging: Staging, file: string, progress?: Progress): Promise<Settings> {
  // Version 1 copied journals unchecked, so even an intact backup may hold a few unreadable ones.
  const lenient = packingAt(file) === 'gzip';
  const garbage: string[] = [];
  let journals = 0;
  let restored: Settings | undefined;
  staging.begin();
  for await (const each of filesOf(file, { progress })) {
    const kind = kindOf(each.path);
    if (kind === 'game' || kind === 'tournament') journals++;
    if (isGarbage(each)) garbage.push(each.path);
    if (garbage[0] && !lenient) throw unreadable(garbage[0]);
    if (each.path === SETTINGS_PATH) restored = settingsIn(each.bytes);
    // A stray file, or a copy of a damaged one, never overwrites an existing file.
    else if (REPLACED.includes(kind) || !exists(path.join(data, each.path))) await staging.add(each.path, each.bytes);
  }
  if (garbage[0] && garbage.length * 2 >= journals) throw unreadable(garbage[0]);
  if (!restored) throw new BadBackup('damaged', causes.noSettings);
  return restored;
}

async function replace(needs: ReplaceNeeds, file: string, progress?: Progress): Promise<Replaced> {
  const { folder, settings, tables, notices, backups, replacement } = needs;
  const staging = new Staging(folder.path, 'restore');
  const replaced = backups.transfers.reserve();
  const isEmpty = (): boolean => settings.current.saves === 0 && gamesIn(folder.path) === 0;
  const first = isEmpty() ? 1 : 0.5;
  try {
    const restored = await stage(folder.path, staging, file, (share) => progress?.(share * first));
    return await replacement.run(staging, async () => {
      const leftOut: string[] = [];
      const add: Notify = (notice) => {
        if (notice.kind === 'not-backed-up') leftOut.push(notice.file);
        notices.add(notice);
      };
      const source = { folder, settings, notices: { add } };
      if (!isEmpty()) await saveBackup(source, replaced, (share) => progress?.(first + share * (1 - first)));
      return () => {
        leftOut.forEach(moveAside);
        if (exists(replaced)) backups.adopt('before-restore', replaced);
        staging.addNow(settingsFiles(settings.current, { ...restored, ...ofThisPc(settings.current) }));
        staging.addNow(floorsFor(tables.revs()));
      };
    });
  } finally {
    staging.discard();
    discard(replaced);
  }
}

/** Checks a backup, backs up the current data, and only then restores. No table's `rev` goes down. */
export async function restore(needs: ReplaceNeeds, file: string, progress?: Progress): Promise<Replaced | Failure> {
  try {
    return await needs.folder.exclusively(() => replace(needs, file, progress));
  } catch (error) {
    if (error instanceof FromNewerRelease) return new BadBackup('newer').failure;
    return error instanceof BadBackup ? error.failure : { code: 'not-restored', cause: causeOf(error) };
  }
}
