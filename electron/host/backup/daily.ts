import { causeOf } from '../../files/errors';
import { today } from '../night';
import type { ClockCheck } from '../tables/clock';
import type { LostGames } from './lost-games';
import { gamesIn, saveBackup } from './save';
import { copyToSecondFolder } from './second-folder';
import type { Stores } from './stores';

export interface UpkeepNeeds extends Stores {
  readonly clock: ClockCheck;
  readonly lostGames: LostGames;
}

/** With a wrong clock every night may have the same date, so also back up at a start if games were played since. */
async function isDue({ backups, clock, folder }: UpkeepNeeds, atStart: boolean): Promise<boolean> {
  const last = backups.names().find(({ kind }) => kind === 'daily');
  if (last?.date !== today()) return true;
  const summary = await backups.summaryOf(last.name);
  return !summary || (atStart && clock.wrong && summary.games !== gamesIn(folder.path));
}

/** Makes today's backup if there is none, and copies it to the second folder. */
export async function keepDaily(needs: UpkeepNeeds, atStart = false): Promise<void> {
  const { folder, notices, backups, lostGames } = needs;
  try {
    await folder.exclusively(async () => {
      backups.transfers.sweep();
      if (await isDue(needs, atStart)) await saveBackup(needs, backups.nextFile('daily'));
      backups.prune(lostGames.backupsNeeded);
      await copyToSecondFolder(needs);
    });
    notices.setCondition('backup-failed', null);
  } catch (error) {
    notices.setCondition('backup-failed', { kind: 'backup-failed', cause: causeOf(error) });
  }
}
