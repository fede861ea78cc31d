import { causeOf } from '../../files/errors';
import type { Host } from '../host';
import { today } from './backups';
import { gamesIn, saveBackup } from './save';
import { copyToSecondFolder } from './second-folder';

/** With a wrong clock every night may have the same date, so each start counts as a day, if games were played since. */
async function isDue({ backups, clock, data }: Host, atStart: boolean): Promise<boolean> {
  const last = backups.names().find(({ kind }) => kind === 'daily');
  if (last?.date !== today()) return true;
  const summary = await backups.summaryOf(last.name);
  return !summary || (atStart && clock.wrong && summary.games !== gamesIn(data));
}

/** Makes today's backup, unless there is one, and sees that the second folder has it too. */
export async function keepDaily(host: Host, atStart = false): Promise<void> {
  try {
    await host.chore(async () => {
      host.transfers.sweep();
      if (await isDue(host, atStart)) await saveBackup(host, host.backups.nextFile('daily'));
      host.backups.prune(host.lostGames.backupsNeeded);
      await copyToSecondFolder(host);
    });
    host.notices.keepUp('backup-failed', null);
  } catch (error) {
    host.notices.keepUp('backup-failed', { kind: 'backup-failed', cause: causeOf(error) });
  }
}
