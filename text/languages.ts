import type { RulesetName } from '../engine/types';
import type { TableView } from '../engine/view';
import type { Preferences } from '../protocol/venue';
import { createText, wordsAt, type Text } from '.';
import { language as de } from './de';
import { language as en, type Language } from './en';
import { chooseLocale, DEFAULT_LOCALE, type Locale } from './locale';
import { madeUpNameTests } from './made-up-names';

/** Every language, for the host. The pages find these folders by themselves, and load only the one in use. */
const LANGUAGES: Readonly<Record<string, Language>> = { en, de };

export const LANGUAGE_TAGS = Object.keys(LANGUAGES);

const tests = madeUpNameTests(Object.values(LANGUAGES).map(({ madeUpNames }) => madeUpNames));
export const isStandIn = tests.isStandIn;
export const isErasedName = tests.isErasedName;
export const isMadeUp = tests.isMadeUp;

export function localeOf(preferences: Pick<Preferences, 'language' | 'wording'>): Locale {
  return chooseLocale(LANGUAGE_TAGS, preferences);
}

export function textFor(rules: RulesetName = 'namibia', locale = DEFAULT_LOCALE): Text {
  return createText(LANGUAGES[locale.language] ?? en, locale, { rules });
}

export function textAt(view: TableView, locale = DEFAULT_LOCALE): Text {
  return createText(LANGUAGES[locale.language] ?? en, locale, wordsAt(view));
}
