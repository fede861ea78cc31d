import { textFor } from '../../text/languages';
import { terminal } from '../../text/terminal';
import { exists, proveReadable } from '../files/disk';
import { causeOf, codeOf, UserError } from '../files/errors';
import { isUnfinished } from '../host/backup/staging';
import { dataFolder, namedFolder } from '../host/folder/location';
import type { Settings } from '../host/settings/format';
import { findSettings } from '../host/settings/recovery';
import { History } from '../host/records/history';
import { Inventory } from '../host/tables/journal/inventory';
import { findLostGames } from '../host/tables/journal/survey';

function hintFor(named?: string): string {
  if (!namedFolder(named)) return terminal.nameAnother;
  return terminal.check(named ? '--data' : 'KNOBEL_DATA');
}

/** Explains a system error from reading the data folder or something in it. */
export function unreadable(error: unknown, named?: string): UserError {
  const data = dataFolder(named);
  const missing = codeOf(error) === 'ENOENT' && !exists(data);
  const fault = missing ? terminal.folderMissing(data) : terminal.folderUnreadable(data, causeOf(error));
  return new UserError(`${fault} ${hintFor(named)}`);
}

/** For read-only commands. Throws if the folder is missing, so that a script doesn't take it for empty. */
export function peek(named?: string): { data: string; settings: Settings } {
  const data = dataFolder(named);
  try {
    proveReadable(data);
    if (isUnfinished(data)) throw new UserError(textFor().backup.unfinished);
    return { data, settings: findSettings(data).current };
  } catch (error) {
    throw codeOf(error) ? unreadable(error, named) : error;
  }
}

/** Asks about the stored games, without writing to them. */
export async function fromHistory<Answer>(
  named: string | undefined,
  ask: (history: History) => Promise<Answer>,
): Promise<Answer> {
  const { data, settings } = peek(named);
  try {
    const losses = [...findLostGames(new Inventory(data))].filter((loss) => loss !== null);
    return await ask(new History(data, () => ({ settings, losses, tonight: null })));
  } catch (error) {
    throw codeOf(error) ? unreadable(error, named) : error;
  }
}
