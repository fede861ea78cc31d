import type { Failure } from '../electron/host/failure';
import type { Notice } from '../electron/host/notice';
import type { Customs } from '../engine/customs';
import type { EntryView } from '../engine/entry';
import { costsDrink, isKnownReason } from '../engine/forfeits';
import type { Special } from '../engine/hand';
import type { RulesetName } from '../engine/rulesets';
import type { TableView } from '../engine/view';
import { english } from './en';
import { phrase } from './phrasebook';
import { wordsFrom, type Words } from './vocabulary';

type Described = Pick<EntryView, 'command' | 'name'>;

/** Everything that Knobel says, in the words of one game. */
export type Text = ReturnType<typeof english.phrases> & {
  readonly words: Words;
  /** What happened, and what is owed for it. */
  readonly forfeit: (reason: string) => string;
  readonly price: (reason: string) => string;
  readonly entry: (entry: Described) => string;
  readonly failure: (failure: Failure) => string;
  readonly notice: (notice: Notice) => string;
};

export function textFor(
  rules: RulesetName = 'namibia',
  specials: readonly Special[] = [],
  customs: Customs = {},
): Text {
  const words = wordsFrom(english.vocabulary[rules], specials, customs.buys ?? english.beer);
  const reworded = (reason: string) => customs.forfeits?.find((each) => each.reason === reason);
  const forfeit = (reason: string): string =>
    reworded(reason)?.offence ?? (isKnownReason(reason) ? english.forfeits[reason] : reason);
  const entry = ({ command, name }: Described): string =>
    phrase(english.entries(words, forfeit), 'type', command, name ?? '');
  const phrases = english.phrases(words);
  return {
    ...phrases,
    words,
    forfeit,
    price: (reason) => reworded(reason)?.price ?? phrases.prices[costsDrink(customs, reason) ? 'gin' : 'warning'],
    entry,
    failure: (failure) => phrase(english.failures(words, entry), 'code', failure),
    notice: (notice) => phrase(english.notices, 'kind', notice),
  };
}

/** The words of whatever is being played at a table. */
export function textAt(view: TableView): Text {
  return view.phase === 'idle' ? textFor() : textFor(view.rules, view.switches.specials, view.customs);
}
