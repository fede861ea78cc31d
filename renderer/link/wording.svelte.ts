import type { TableView } from '../../engine/view';
import type { Preferences } from '../../protocol/venue';
import { createText, wordsAt, type Text } from '../../text';
import type { Language } from '../../text/en';
import { chooseLocale, type Locale } from '../../text/locale';

const FILES = import.meta.glob<Language>('../../text/*/index.ts', { import: 'language' });

/** Each language's loader by its tag, English first. */
export const LANGUAGE_LOADERS = Object.fromEntries(
  Object.entries(FILES)
    .map(([file, load]) => [file.split('/').at(-2) ?? '', load] as const)
    .sort(([a], [b]) => Number(b === 'en') - Number(a === 'en')),
);

type Wanted = Pick<Preferences, 'language' | 'wording'>;

/** A page's words. It loads a language when it is first wanted, and keeps the one before until then. */
export class Wording {
  /** Whether the venue's own language has been loaded. */
  settled = $state(false);
  /** Resolves once there is a language, which until the venue is known is the reader's own. */
  readonly ready: Promise<void>;

  #current = $state.raw<{ readonly locale: Locale; readonly language: Language }>();
  #wanted = '';
  #made?: { readonly basis: string; readonly text: Text };

  /** `system` is the reader's own languages, best first. */
  constructor(private readonly system: readonly string[]) {
    this.ready = this.#load({ language: 'system', wording: null });
  }

  follow(preferences: Wanted): void {
    void this.#load(preferences).then(() => (this.settled = true));
  }

  /** It stays the same object from throw to throw, or every word on the page would be worked out again. */
  textAt(view?: TableView): Text {
    if (!this.#current) throw new RangeError('No language is loaded yet');
    const [{ locale, language }, game] = [this.#current, wordsAt(view)];
    const basis = JSON.stringify([locale, game.rules, game.switches?.specials, game.customs]);
    if (this.#made?.basis !== basis) this.#made = { basis, text: createText(language, locale, game) };
    return this.#made.text;
  }

  async #load(preferences: Wanted): Promise<void> {
    const locale = chooseLocale(Object.keys(LANGUAGE_LOADERS), preferences, this.system);
    const wanted = (this.#wanted = JSON.stringify(locale));
    if (wanted === JSON.stringify(this.#current?.locale)) return;
    const language = await LANGUAGE_LOADERS[locale.language]?.();
    if (language && wanted === this.#wanted) this.#current = { locale, language };
  }
}
