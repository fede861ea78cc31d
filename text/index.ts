import { costsDrink, isKnownReason } from '../engine/forfeits';
import type { EntryView, HouseForfeit } from '../engine/types';
import type { GameView, TableView } from '../engine/view';
import type { Failure } from '../protocol/failure';
import type { Notice } from '../protocol/notices';
import type { Language } from './en';
import type { Locale } from './locale';
import { phrase } from './phrasebook';
import { wordsFrom, type Words } from './vocabulary';

type Described = Pick<EntryView, 'command' | 'name'>;

/** A ruleset, and for a game its house's own hands and forfeits. */
export type GameWords = Pick<GameView, 'rules'> & Partial<Pick<GameView, 'switches' | 'customs'>>;

/** Everything that Knobel says, in one locale and in the words of one game. */
export type Text = ReturnType<Language['phrases']> & {
  readonly locale: Locale;
  readonly words: Words;
  /** The same locale, in another game's words. */
  readonly under: (game: GameWords) => Text;
  /** What happened, and what is owed for it. */
  readonly forfeit: (reason: string) => string;
  readonly price: (reason: string) => string;
  readonly entry: (entry: Described) => string;
  readonly failure: (failure: Failure) => string;
  readonly notice: (notice: Notice) => string;
};

export function createText(language: Language, locale: Locale, game: GameWords): Text {
  const { rules, switches, customs = {} } = game;
  const vocabulary = language.vocabulary[rules];
  const words = wordsFrom(
    { ...vocabulary, ...(locale.clean && vocabulary.clean) },
    switches?.specials ?? [],
    customs.buys ?? language.beer,
    switches?.built === 'bare',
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
    under: (other) => createText(language, locale, other),
    forfeit,
    price: (reason) => reworded(reason)?.price ?? phrases.prices[costsDrink(customs, reason) ? 'gin' : 'warning'],
    entry,
    failure: (failure) => phrase(language.failures(words, entry), 'code', failure),
    notice: (notice) => phrase(language.notices, 'kind', notice),
  };
}

export function wordsAt(view?: TableView): GameWords {
  return !view || view.phase === 'idle' ? { rules: 'namibia' } : view;
}
