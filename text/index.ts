import type { Failure } from '../electron/host/failure';
import type { Notice } from '../electron/host/notice';
import { isKnownReason } from '../engine/forfeits';
import type { Special } from '../engine/hand';
import type { RulesetName } from '../engine/rulesets';
import type { EntryView, TableView } from '../engine/view';
import { english } from './en';
import { phrase } from './phrasebook';
import { wordsFrom, type Words } from './vocabulary';

/** Everything that Knobel says, in the words of one game. */
export type Text = ReturnType<typeof english.phrases> & {
  readonly words: Words;
  readonly forfeit: (reason: string) => string;
  readonly entry: (entry: Pick<EntryView, 'command' | 'name'>) => string;
  readonly failure: (failure: Failure) => string;
  readonly notice: (notice: Notice) => string;
};

export function textFor(rules: RulesetName = 'namibia', specials: readonly Special[] = []): Text {
  const words = wordsFrom(english.vocabulary[rules], specials);
  const forfeit = (reason: string): string => (isKnownReason(reason) ? english.forfeits[reason] : reason);
  return {
    ...english.phrases(words),
    words,
    forfeit,
    entry: ({ command, name }) => phrase(english.entries(words, forfeit), 'type', command, name ?? ''),
    failure: (failure) => phrase(english.failures(words), 'code', failure),
    notice: (notice) => phrase(english.notices, 'kind', notice),
  };
}

/** The words of whatever is being played at a table. */
export function textAt(view: TableView): Text {
  return view.phase === 'idle' ? textFor() : textFor(view.rules, view.switches.specials);
}
