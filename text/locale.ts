import type { Preferences } from '../protocol/venue';

/** A venue's language and wording. */
export interface Locale {
  /** A tag such as `de`. */
  readonly language: string;
  /** Without the swearing. */
  readonly clean: boolean;
}

export const DEFAULT_LOCALE: Locale = { language: 'en', clean: false };

/** `tags` lists the available languages. `system` lists the user's preferred ones, best first, such as de-AT. */
export function chooseLocale(
  tags: readonly string[],
  { language, wording }: Pick<Preferences, 'language' | 'wording'>,
  system: readonly string[] = [],
): Locale {
  const wanted = language === 'system' ? system.map((tag) => tag.slice(0, 2)) : [language];
  return { language: wanted.find((tag) => tags.includes(tag)) ?? 'en', clean: wording === 'clean' };
}
