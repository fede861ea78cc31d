import { keepDaily } from './daily';
import { filesIn, strayLookalikes } from '../folder/file-kinds';
import type { Host } from '../host';
import { NAMED_IN_NOTICE } from '../notices';

/** Not at once, so as not to slow the start. */
const FIRST_INSPECTION_MS = 1000;
const FIRST_BACKUP_MS = 60_000;
const AGAIN_MS = 3_600_000;

/** Tells the operator of files that should not be in the data folder, and of games that should. */
export async function inspect(host: Host): Promise<void> {
  const strays = strayLookalikes(filesIn(host.data));
  const notice = { kind: 'strays', first: strays.slice(0, NAMED_IN_NOTICE), count: strays.length } as const;
  host.notices.keepUp('strays', strays.length > 0 ? notice : null);
  await host.lostGames.look();
}

/** Looks the data folder over and backs it up, soon after the start and then each hour. Returns the way to stop. */
export function scheduleUpkeep(host: Host): () => void {
  const look = (): Promise<void> => inspect(host).catch(console.error);
  const backUp = (atStart: boolean): void => void look().then(() => keepDaily(host, atStart));
  const timers = [
    setTimeout(() => void look(), FIRST_INSPECTION_MS).unref(),
    setTimeout(backUp, FIRST_BACKUP_MS, true).unref(),
    setInterval(backUp, AGAIN_MS, false).unref(),
  ];
  return () => timers.forEach(clearTimeout);
}
