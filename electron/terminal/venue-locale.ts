import { PLAIN_ENGLISH, voiceOf, type Voice } from '../../text/locale';
import { Explained } from '../files/errors';
import { dataFolder } from '../host/folder/location';
import { peekSettings } from '../host/settings/recovery';
import { warn } from './print';

/** The venue's language and wording, for a command that needs nothing else of the data folder. */
export function venueVoice(): Voice {
  try {
    return voiceOf(peekSettings(dataFolder()).preferences);
  } catch (error) {
    if (!(error instanceof Explained)) throw error;
    warn([error.message]);
    return PLAIN_ENGLISH;
  }
}
