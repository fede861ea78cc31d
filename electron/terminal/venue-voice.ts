import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { PLAIN_ENGLISH, voiceOf, type Voice } from '../../text/voice';
import { decodeText } from '../files/decode';
import { parseJson } from '../files/json';
import { dataFolder } from '../host/data-folder';
import { preferences } from '../host/schemas/preferences';

/** The venue's language and wording, for a command that opens no data folder. Damage is for the host to report. */
export function venueVoice(): Voice {
  const file = path.join(dataFolder(), 'settings.json');
  const json = fs.existsSync(file) ? parseJson(decodeText(fs.readFileSync(file))) : {};
  const stored = z.object({ value: z.object({ preferences }) }).safeParse(json).data;
  return stored ? voiceOf(stored.value.preferences) : PLAIN_ENGLISH;
}
