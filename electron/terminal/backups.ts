import path from 'node:path';
import { isFailure } from '../../protocol/failure';
import type { Text } from '../../text';
import { localeOf, textFor } from '../../text/languages';
import { exists, sizeOf } from '../files/disk';
import { causeOf, UserError } from '../files/errors';
import type { Progress } from '../host/backup/format';
import { summaryOf } from '../host/backup/read';
import { restore as restoreInto } from '../host/backup/restore';
import { gamesIn, saveBackup, type Source } from '../host/backup/save';
import { dataFolder } from '../host/folder/location';
import { Host } from '../host/host';
import { peekSettings } from '../host/settings/recovery';
import { Inventory } from '../host/tables/journal/inventory';
import { findLostGames } from '../host/tables/journal/survey';
import { peek } from './peek';
import { print, warn } from './print';
import { openConf } from './store';

/** Runs `job` with a progress line, if stderr is a terminal. */
async function withProgress<Result>(label: string, job: (progress: Progress) => Promise<Result>): Promise<Result> {
  const { stderr } = process;
  let shown = '';
  const show = (line: string): void => {
    if (stderr.isTTY && line !== shown) stderr.write(`\r${line.padEnd(shown.length)}\r`);
    shown = line;
  };
  try {
    return await job((share) => show(`${label} ${Math.floor(share * 100)}%`));
  } finally {
    show('');
  }
}

/** An earlier backup may be overwritten, as by a nightly script, and so may an empty file. */
async function mustBeReplaceable(file: string, { backup }: Text): Promise<void> {
  if (!exists(file) || sizeOf(file) === 0) return;
  await summaryOf(file).catch((error: unknown) => {
    throw new UserError(backup.inTheWay(file, causeOf(error)));
  });
}

/** It only reads the data folder, so it works beside a running scoreboard. */
export async function backup(named: string, options: { data?: string }): Promise<void> {
  const { data, settings } = peek(options.data);
  const text = textFor('namibia', localeOf(settings.preferences));
  const file = path.resolve(named);
  const source: Source = {
    folder: { path: data },
    settings: {
      get current() {
        return peekSettings(data);
      },
    },
    notices: { add: (notice) => warn([text.notice(notice)]) },
  };
  await mustBeReplaceable(file, text);
  try {
    const { games } = await withProgress(text.backup.saving, (progress) => saveBackup(source, file, progress));
    print([text.backup.savedAs(file, games)]);
    // Without an inventory every journal would have to be read again.
    const inventory = new Inventory(data);
    const lost =
      inventory.gamesUsed > 0 ? [...findLostGames(inventory)].filter((loss) => loss && !loss.givenUp).length : 0;
    if (lost > 0) warn([text.backup.lacks(lost)]);
  } catch (error) {
    throw new UserError(`${file}: ${text.failure({ code: 'no-backup', cause: causeOf(error) })}`);
  }
}

export async function restore(file: string, options: { data?: string }): Promise<void> {
  const data = dataFolder(options.data);
  const text = textFor('namibia', localeOf(peekSettings(data).preferences));
  const host = await Host.open({ data, openStore: openConf });
  try {
    const restored = await withProgress(text.backup.restoring, (progress) => restoreInto(host, file, progress));
    if (isFailure(restored)) throw new UserError(`${file}: ${text.failure(restored)}`);
    print([restored.waiting === null ? text.backup.restoredInto(data, gamesIn(data)) : text.backup.unfinished]);
  } finally {
    host.close();
  }
}
