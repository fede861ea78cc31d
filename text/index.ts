import type { Notice } from '../electron/host/notices';
import { costsDrink, isKnownReason } from '../engine/forfeits';
import type { Customs, EntryView, HouseForfeit, RulesetName, Special } from '../engine/types';
import type { GameView, TableView } from '../engine/view';
import type { Failure } from '../protocol/failure';
import { german } from './de';
import { english, type Language } from './en';
import { DEFAULT_LOCALE, type LanguageName, type Locale } from './locale';
import { phrase } from './phrasebook';
import { wordsFrom, type Words } from './vocabulary';

const LANGUAGES: Readonly<Record<LanguageName, Language>> = { en: english, de: german };

type Described = Pick<EntryView, 'command' | 'name'>;

/** Everything that Knobel says, in one locale and in the words of one game. */
export type Text = ReturnType<Language['phrases']> & {
  readonly locale: Locale;
  readonly words: Words;
  /** The same locale, in another game's words. */
  readonly under: (rules: RulesetName) => Text;
  /** What happened, and what is owed for it. */
  readonly forfeit: (reason: string) => string;
  readonly price: (reason: string) => string;
  readonly entry: (entry: Described) => string;
  readonly failure: (failure: Failure) => string;
  readonly notice: (notice: Notice) => string;
};

function speak(locale: Locale, rules: RulesetName, specials: readonly Special[] = [], customs: Customs = {}): Text {
  const language = LANGUAGES[locale.language];
  const vocabulary = language.vocabulary[rules];
  const words = wordsFrom(
    { ...vocabulary, ...(locale.clean && vocabulary.clean) },
    specials,
    customs.buys ?? language.beer,
  );
  const phrases = language.phrases(words);
  const reworded = (reason: string): HouseForfeit | undefined =>
    customs.forfeits?.find((each) => each.reason === reason);
  const forfeit = (reason: string): string =>
    reworded(reason)?.offence ?? (isKnownReason(reason) ? language.forfeits[reason] : reason);
  const entry = ({ command, name }: Described): string =>
    phrase(language.entries(words, forfeit), 'type', command, name ?? '');
  return {
    ...phrases,
    locale,
    words,
    under: (other) => speak(locale, other),
    forfeit,
    price: (reason) => reworded(reason)?.price ?? phrases.prices[costsDrink(customs, reason) ? 'gin' : 'warning'],
    entry,
    failure: (failure) => phrase(language.failures(words, entry), 'code', failure),
    notice: (notice) => phrase(language.notices, 'kind', notice),
  };
}

export function textFor(rules: RulesetName = 'namibia', locale = DEFAULT_LOCALE): Text {
  return speak(locale, rules);
}

/** The words of one game, with its house's own hands and forfeits. */
export function textOf(game: Pick<GameView, 'rules' | 'switches' | 'customs'>, locale: Locale): Text {
  return speak(locale, game.rules, game.switches.specials, game.customs);
}

/** The words of whatever is being played at a table. */
export function textAt(view: TableView, locale = DEFAULT_LOCALE): Text {
  return view.phase === 'idle' ? textFor('namibia', locale) : textOf(view, locale);
}
