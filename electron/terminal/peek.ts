import fs from 'node:fs';
import { causeOf, codeOf } from '../files/errors';
import { dataFolder, namedFolder } from '../host/data-folder';
import type { Settings } from '../host/schemas/settings';
import { peekSettings } from '../host/settings';

function faultOf(data: string): string | null {
  try {
    fs.opendirSync(data).closeSync();
    return null;
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? 'does not exist' : `can’t be read (${causeOf(error)})`;
  }
}

/** For a command that only looks. A script may ask before its folder is made, so a missing one is only remarked on. */
export function peek(named?: string): { data: string; settings: Settings } {
  const data = dataFolder(named);
  const fault = namedFolder(named) && faultOf(data);
  const source = named ? '--data' : 'KNOBEL_DATA';
  if (fault) console.warn(`The data folder ${data} ${fault}, so there is nothing to list. Check ${source}.`);
  return { data, settings: peekSettings(data) };
}
