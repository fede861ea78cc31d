import path from 'node:path';
import { z } from 'zod';
import type { Recovery } from '../../../protocol/notices';
import { decodeOwnText } from '../../files/decode';
import { exists, readFile } from '../../files/disk';
import { codeOf, FromNewerRelease } from '../../files/errors';
import { jsonIn } from '../../files/json';
import { SETTINGS_COPY_PATH, SETTINGS_PATH } from '../folder/file-kinds';
import { unusable } from '../folder/location';
import { gamesAt, tablesIn } from '../journal/paths';
import { spellingsOf } from '../roster/people';
import { SETTINGS_VERSION, settingsSchema, type Settings } from './format';
import { legibleFields, salvage } from './salvage';

export interface FoundSettings {
  readonly current: Settings;
  /** The contents of `settings.json`; null if it is missing. */
  readonly bytes: Buffer | null;
  /** How the copy compares with `settings.json`. A damaged copy counts as `none`. */
  readonly copy: 'same' | 'different' | 'none';
  readonly recovery: Recovery | null;
}

interface Candidate {
  readonly bytes: Buffer | null;
  readonly fields: Record<string, unknown>;
  readonly sound: Settings | undefined;
}

const anyFields = z.record(z.string(), z.unknown());

export function fieldsOf(text: string): Record<string, unknown> | undefined {
  return anyFields.safeParse(jsonIn(text)).data;
}

function read(file: string): Candidate {
  if (!exists(file)) return { bytes: null, fields: {}, sound: undefined };
  const bytes = readFile(file);
  const text = decodeOwnText(bytes);
  const whole = fieldsOf(text);
  const fields = whole ?? legibleFields(text);
  if (typeof fields.version === 'number' && fields.version > SETTINGS_VERSION) throw new FromNewerRelease(file);
  return { bytes, fields, sound: settingsSchema.safeParse(whole).data };
}

/** Readable fields of the damaged file win over the backup's, since they are newer. */
function piecedTogether(fields: object, kept: Settings | undefined): Settings {
  const pieced = salvage(settingsSchema, { ...kept, ...fields });
  const known = new Set(pieced.roster.flatMap(spellingsOf).map(({ id }) => id));
  const others = kept?.roster.filter((person) => spellingsOf(person).every(({ id }) => !known.has(id))) ?? [];
  return { ...pieced, roster: [...pieced.roster, ...others] };
}

/** Finds the newest valid settings without writing. `kept` is the newest backup's settings. */
export function findSettings(data: string, kept?: Settings): FoundSettings {
  const [main, copy] = [read(path.join(data, SETTINGS_PATH)), read(path.join(data, SETTINGS_COPY_PATH))];
  const { bytes, sound } = main;
  const isSame = bytes !== null && copy.bytes?.equals(bytes);
  const found = { bytes, copy: !copy.sound ? 'none' : isSame ? 'same' : 'different' } as const;
  if (sound && sound.saves >= (copy.sound?.saves ?? 0)) return { ...found, current: sound, recovery: null };

  const fault = sound ? 'older' : bytes ? 'damaged' : 'missing';
  if (copy.sound) return { ...found, current: copy.sound, recovery: { fault, from: 'copy' } };
  const current = piecedTogether({ ...copy.fields, ...main.fields }, kept);
  const isNew = !bytes && !copy.bytes && tablesIn(data).every((table) => gamesAt(data, table).length === 0);
  if (isNew && current.saves === 0 && current.roster.length === 0) return { ...found, current, recovery: null };
  return { ...found, current, recovery: { fault, from: kept ? 'backup' : 'remains' } };
}

/** Read-only, so it can run beside the scoreboard. Damage is left for the host to repair. */
export function peekSettings(data: string): Settings {
  try {
    return findSettings(data).current;
  } catch (error) {
    throw codeOf(error) ? unusable(data, error) : error;
  }
}
