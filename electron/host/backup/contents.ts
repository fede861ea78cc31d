import { causes } from '../../../text/causes';
import type { NamedBytes } from '../../files/zip';
import { kindOf, type FileKind } from '../folder/file-kinds';
import { SETTINGS_VERSION, settingsSchema, type Settings } from '../settings/format';
import { fieldsOf } from '../settings/recovery';
import { holdsGame } from '../tables/journal/legible';
import { holdsTournament } from '../tournament/journal';
import { BadBackup } from './format';

/** A restore removes these, and puts the backup's in their place. */
export const REPLACED: readonly FileKind[] = ['inventory', 'game', 'tournament', 'floor', 'media'];

/** A journal's name over something that is none. Throws if it is from a newer release. */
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
