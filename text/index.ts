import type { Failure } from '../protocol/failure';
import type { Notice } from '../electron/host/notices';
import type { Customs, HouseForfeit } from '../engine/customs';
import type { EntryView } from '../engine/entry';
import { costsDrink, isKnownReason } from '../engine/forfeits';
import type { Special } from '../engine/hand';
import type { RulesetName } from '../engine/rulesets';
import type { GameView, TableView } from '../engine/view';
import { german } from './de';
import { english, type Language } from './en';
import { phrase } from './phrasebook';
import { wordsFrom, type Words } from './vocabulary';
import { PLAIN_ENGLISH, type LanguageName, type Voice } from './locale';

const LANGUAGES: Readonly<Record<LanguageName, Language>> = { en: english, de: german };

type Described = Pick<EntryView, 'command' | 'name'>;

/** Everything that Knobel says, in one voice and in the words of one game. */
export type Text = ReturnType<Language['phrases']> & {
  readonly voice: Voice;
  readonly words: Words;
  /** The same voice, in another game's words. */
  readonly under: (rules: RulesetName) => Text;
  /** What happened, and what is owed for it. */
  readonly forfeit: (reason: string) => string;
  readonly price: (reason: string) => string;
  readonly entry: (entry: Described) => string;
  readonly failure: (failure: Failure) => string;
  readonly notice: (notice: Notice) => string;
};

function speak(voice: Voice, rules: RulesetName, specials: readonly Special[] = [], customs: Customs = {}): Text {
  const language = LANGUAGES[voice.language];
  const vocabulary = language.vocabulary[rules];
  const words = wordsFrom(
    { ...vocabulary, ...(voice.clean && vocabulary.clean) },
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
    voice,
    words,
    under: (other) => speak(voice, other),
    forfeit,
    price: (reason) => reworded(reason)?.price ?? phrases.prices[costsDrink(customs, reason) ? 'gin' : 'warning'],
    entry,
    failure: (failure) => phrase(language.failures(words, entry), 'code', failure),
    notice: (notice) => phrase(language.notices, 'kind', notice),
  };
}

export function textFor(rules: RulesetName = 'namibia', voice = PLAIN_ENGLISH): Text {
  return speak(voice, rules);
}

/** The words of one game, with its house's own hands and forfeits. */
export function textOf(game: Pick<GameView, 'rules' | 'switches' | 'customs'>, voice: Voice): Text {
  return speak(voice, game.rules, game.switches.specials, game.customs);
}

/** The words of whatever is being played at a table. */
export function textAt(view: TableView, voice = PLAIN_ENGLISH): Text {
  return view.phase === 'idle' ? textFor('namibia', voice) : textOf(view, voice);
}
