import { textFor } from '../../text/languages';
import { terminal } from '../../text/terminal';
import { exists, proveReadable } from '../files/disk';
import { causeOf, codeOf, UserError } from '../files/errors';
import { isUnfinished } from '../host/backup/staging';
import { dataFolder, namedFolder } from '../host/folder/location';
import type { Settings } from '../host/settings/format';
import { findSettings } from '../host/settings/recovery';

function cureFor(named?: string): string {
  if (!namedFolder(named)) return terminal.nameAnother;
  return terminal.check(named ? '--data' : 'KNOBEL_DATA');
}

/** For an error of the operating system's, met while reading the data folder or something in it. */
export function unreadable(error: unknown, named?: string): UserError {
  const data = dataFolder(named);
  const missing = codeOf(error) === 'ENOENT' && !exists(data);
  const fault = missing ? terminal.folderMissing(data) : terminal.folderUnreadable(data, causeOf(error));
  return new UserError(`${fault} ${cureFor(named)}`);
}

/** For a command that only looks. A script must not take a folder that is away for an empty one. */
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
