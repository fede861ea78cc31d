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

/** A page's texts. Languages load on demand, and the previous one is used until the new one arrives. */
export class Wording {
  /** Whether the venue's own language has been loaded. */
  settled = $state(false);
  /** Resolves once a language is loaded: the browser's, until the venue's is known. */
  readonly ready: Promise<void>;

  #current = $state.raw<{ readonly locale: Locale; readonly language: Language }>();
  #wanted = '';
  #made?: { readonly basis: string; readonly text: Text };

  /** `system` is the browser's languages, in order of preference. */
  constructor(private readonly system: readonly string[]) {
    this.ready = this.#load({ language: 'system', wording: null });
  }

  follow(preferences: Wanted): void {
    void this.#load(preferences).then(() => (this.settled = true));
  }

  /** Cached, since a new object on each throw would recompute every text on the page. */
  textAt(view?: TableView): Text {
    if (!this.#current) throw new RangeError('No language is loaded yet');
    const [{ locale, language }, game] = [this.#current, wordsAt(view)];
    const basis = JSON.stringify([locale, game.rules, game.switches?.specials, game.switches?.built, game.customs]);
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
