import { filesIn, strayLookalikes } from '../folder/file-kinds';
import { NAMED_IN_NOTICE } from '../notices';
import { keepDaily, type UpkeepNeeds } from './daily';

/** Not at once, so as not to slow the start. */
const FIRST_INSPECTION_MS = 1000;
const FIRST_BACKUP_MS = 60_000;
const AGAIN_MS = 3_600_000;

/** Tells the operator about stray files and lost games. */
export async function inspect({ folder, notices, lostGames }: UpkeepNeeds): Promise<void> {
  const strays = strayLookalikes(filesIn(folder.path));
  const notice = { kind: 'strays', first: strays.slice(0, NAMED_IN_NOTICE), count: strays.length } as const;
  notices.setCondition('strays', strays.length > 0 ? notice : null);
  await lostGames.look();
}

/** Inspects and backs up the data folder, soon after the start and then hourly. Returns a function that stops it. */
export function scheduleUpkeep(needs: UpkeepNeeds): () => void {
  const look = (): Promise<void> => inspect(needs).catch(console.error);
  const backUp = (atStart: boolean): void => void look().then(() => keepDaily(needs, atStart));
  const timers = [
    setTimeout(() => void look(), FIRST_INSPECTION_MS).unref(),
    setTimeout(backUp, FIRST_BACKUP_MS, true).unref(),
    setInterval(backUp, AGAIN_MS, false).unref(),
  ];
  return () => timers.forEach(clearTimeout);
}
