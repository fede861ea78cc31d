import { localeOf } from '../../text/languages';
import { DEFAULT_LOCALE, type Locale } from '../../text/locale';
import { UserError } from '../files/errors';
import { dataFolder } from '../host/folder/location';
import { peekSettings } from '../host/settings/recovery';
import { warn } from './print';

/** The venue's language and wording, for a command that needs nothing else of the data folder. */
export function venueLocale(): Locale {
  try {
    return localeOf(peekSettings(dataFolder()).preferences);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warn([error.message]);
    return DEFAULT_LOCALE;
  }
}
