import path from 'node:path';
import { logLines } from '../../../text/log-lines';
import { exists, statOf } from '../../files/disk';
import { causeOf, codeOf } from '../../files/errors';
import { INVENTORY_PATH, kindOf } from '../folder/file-kinds';
import { unusable } from '../folder/location';
import { numberOf } from '../journal/paths';
import type { Settings } from '../settings/format';
import { findSettings } from '../settings/recovery';
import type { InventoryRow } from '../tables/journal/inventory';
import { legibleIn } from '../tables/journal/legible';
import { lastRev } from '../tables/journal/read';
import { Backups } from './backups';
import { filesOf } from './read';

/** Data from the backups that the data folder has lost. */
export interface Fallback {
  /** If neither the settings file nor its copy is good. */
  readonly settings?: Settings;
  /** If there is no inventory: the games that are missing or shorter since the last backup. */
  readonly games?: readonly InventoryRow[];
}

async function settingsKept(data: string, backups: Backups): Promise<Settings | undefined> {
  const { bytes, recovery } = findSettings(data);
  return (recovery ? recovery.from === 'copy' : bytes !== null) ? undefined : await backups.newestSettings();
}

async function gamesKept(data: string, backups: Backups): Promise<InventoryRow[]> {
  const [newest] = backups.names();
  const games: InventoryRow[] = [];
  // After a restore, the games from before it are meant to be gone.
  if (exists(path.join(data, INVENTORY_PATH)) || newest?.kind !== 'daily') return games;
  try {
    for await (const file of filesOf(backups.fileOf(newest.name), { wanted: (name) => kindOf(name) === 'game' })) {
      if ((statOf(path.join(data, file.path))?.size ?? 0) >= file.bytes.length) continue;
      const { head, lines } = legibleIn(file.path, file.bytes, 0);
      if (head?.practice) continue;
      const [table, game] = [Number(file.path.split('/')[1]), numberOf(file.path)];
      games.push({ table, game, first: lines[0]?.rev ?? 0, last: lastRev({ lines }), stamp: 0, givenUp: false });
    }
  } catch (error) {
    console.warn(logLines.backupUnreadable(newest.name, causeOf(error)));
  }
  return games;
}

/** Read-only. It opens no backup unless something is missing. */
export async function fallbackFor(data: string): Promise<Fallback> {
  const backups = new Backups(data);
  try {
    return { settings: await settingsKept(data, backups), games: await gamesKept(data, backups) };
  } catch (error) {
    throw codeOf(error) ? unusable(data, error) : error;
  }
}
