import { causes } from '../../../text/causes';
import type { NamedBytes } from '../../files/zip';
import { kindOf, type FileKind } from '../folder/file-kinds';
import { SETTINGS_VERSION, settingsSchema, type Settings } from '../settings/format';
import { fieldsOf } from '../settings/recovery';
import { holdsGame } from '../tables/journal/legible';
import { holdsTournament } from '../tournament/journal';
import { BadBackup } from './format';

/** The kinds of file that a restore removes and replaces with the backup's. */
export const REPLACED: readonly FileKind[] = ['inventory', 'game', 'tournament', 'book', 'floor', 'media'];

/** Whether a file named like a journal isn't one. Throws if it is from a newer release. */
export function isGarbage({ path, bytes }: NamedBytes): boolean {
  const kind = kindOf(path);
  return kind === 'game' ? !holdsGame(path, bytes) : kind === 'tournament' && !holdsTournament(path, bytes);
}

export function settingsIn(bytes: Buffer): Settings {
  const fields = fieldsOf(bytes.toString());
  if (Number(fields?.version) > SETTINGS_VERSION) throw new BadBackup('newer');
  const { data } = settingsSchema.safeParse(fields);
  if (!data) throw new BadBackup('damaged', causes.badSettings);
  return data;
}
