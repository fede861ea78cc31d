import path from 'node:path';
import { exists, statOf } from '../../files/disk';
import { causeOf, codeOf } from '../../files/errors';
import { Backups } from './backups';
import { filesOf } from './read';
import { INVENTORY_PATH, kindOf } from '../folder/file-kinds';
import { unusable } from '../folder/location';
import type { Listed } from '../tables/journal/inventory';
import { legibleIn } from '../tables/journal/legible';
import { numberOf } from '../journal/paths';
import { lastRev } from '../tables/journal/read';
import type { Settings } from '../settings/format';
import { findSettings } from '../settings/recovery';

/** What the kept backups know, where the data folder itself doesn't. */
export interface Fallback {
  /** If neither the settings file nor its copy is good. */
  readonly settings?: Settings;
  /** If there is no inventory: the games that are missing or shorter since the last backup. */
  readonly games?: readonly Listed[];
}

async function settingsKept(data: string, backups: Backups): Promise<Settings | undefined> {
  const { bytes, recovery } = findSettings(data);
  return (recovery ? recovery.from === 'copy' : bytes !== null) ? undefined : await backups.newestSettings();
}

async function gamesKept(data: string, backups: Backups): Promise<Listed[]> {
  const [newest] = backups.names();
  const games: Listed[] = [];
  // After a restore, the games from before it are rightly gone.
  if (exists(path.join(data, INVENTORY_PATH)) || newest?.kind !== 'daily') return games;
  try {
    for await (const file of filesOf(backups.fileOf(newest.name), { wanted: (name) => kindOf(name) === 'game' })) {
      if ((statOf(path.join(data, file.path))?.size ?? 0) >= file.bytes.length) continue;
      const { lines } = legibleIn(file.path, file.bytes, 0);
      const [table, game] = [Number(file.path.split('/')[1]), numberOf(file.path)];
      games.push({ table, game, first: lines[0]?.rev ?? 0, last: lastRev({ lines }), stamp: 0, givenUp: false });
    }
  } catch (error) {
    console.warn(`The backup ${newest.name} can’t be read: ${causeOf(error)}.`);
  }
  return games;
}

/** It only reads. An ordinary start opens no backup. */
export async function fallbackFor(data: string): Promise<Fallback> {
  const backups = new Backups(data);
  try {
    return { settings: await settingsKept(data, backups), games: await gamesKept(data, backups) };
  } catch (error) {
    throw codeOf(error) ? unusable(data, error) : error;
  }
}
