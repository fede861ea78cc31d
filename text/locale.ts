import type { Preferences } from '../protocol/messages';

export const LANGUAGE_NAMES = ['en', 'de'] as const;
export type LanguageName = (typeof LANGUAGE_NAMES)[number];

/** How a venue wants to be spoken to. */
export interface Locale {
  readonly language: LanguageName;
  /** Without the swearing. */
  readonly clean: boolean;
}

export const DEFAULT_LOCALE: Locale = { language: 'en', clean: false };

/** `system` is the reader's own languages, best first, as tags such as de-AT. */
export function localeOf(
  { language, wording }: Pick<Preferences, 'language' | 'wording'>,
  system: readonly string[] = [],
): Locale {
  const wanted = language === 'system' ? system.map((tag) => tag.slice(0, 2)) : [language];
  const [known = 'en'] = wanted.flatMap((tag) => LANGUAGE_NAMES.filter((name) => name === tag));
  return { language: known, clean: wording === 'clean' };
}
