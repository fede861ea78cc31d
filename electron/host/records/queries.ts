import { leagueOf } from '../../../engine/records/league';
import type { GameRecord, Know } from '../../../engine/records/record';
import { storyOf, type Story } from '../../../engine/records/story';
import { tonightOf, type Settled } from '../../../engine/records/tonight';
import { codeOf } from '../../files/errors';
import type { SinceStart } from '../tables/clock';
import type { Failure } from '../../../protocol/failure';
import { journalOf } from '../journal/paths';
import { Damage, readJournal } from '../tables/journal/read';
import { replay } from '../tables/journal/replay';
import type { Loss } from '../tables/journal/survey';
import { knowing, spellingsOf } from '../roster/people';
import type { Period } from '../../../protocol/records';
import type { Person } from '../roster/format';
import type { Catalogue } from './game-index';
import type { HistoryCalls, League, Night, PastGames, Tonight } from './messages';
import { spanOf } from '../night';
import { pastGames } from './past-games';

const LATE_GAMES = 100;

/** What can be asked of the stored games. */
export interface Questions {
  tonight: { input: { night: Night; only: SinceStart | null; settled: readonly Settled[] }; output: Tonight };
  league: { input: Period & { minGames: number }; output: League };
  games: { input: HistoryCalls['games']['input']; output: PastGames };
  story: { input: HistoryCalls['story']['input']; output: Story | Failure };
  /** By person: his finished games, and how many of the latest games he sat in. */
  attendance: { input: null; output: { all: Map<string, number>; late: Map<string, number> } };
}

export type Topic = keyof Questions;

export interface Question<Name extends Topic = Topic> {
  readonly topic: Name;
  readonly input: Questions[Name]['input'];
  readonly roster: readonly Person[];
  readonly losses: readonly Loss[];
}

function attendance(records: readonly GameRecord[], know: Know): Map<string, number> {
  const games = new Map<string, number>();
  for (const { players } of records) {
    for (const id of new Set(players.flatMap((then) => know(then)?.id ?? []))) games.set(id, (games.get(id) ?? 0) + 1);
  }
  return games;
}

function story(file: string): Story | Failure {
  try {
    const { latest } = replay([readJournal(file)]);
    return latest ? storyOf(latest) : { code: 'no-such-game' };
  } catch (error) {
    if (error instanceof Damage || codeOf(error) === 'ENOENT') return { code: 'no-such-game' };
    throw error;
  }
}

const ANSWERS: {
  readonly [Name in Topic]: (
    catalogue: Catalogue,
    know: Know,
    input: Questions[Name]['input'],
  ) => Questions[Name]['output'];
} = {
  tonight: (catalogue, know, { night, only, settled }) => {
    const records = catalogue
      .read()
      .records.filter(({ game }) => !only || game > only.after || only.running.includes(game));
    return { night, rows: tonightOf(records, spanOf({ from: night, to: night }), know, settled) };
  },

  league: (catalogue, know, { minGames, ...period }) => {
    const { records, damaged } = catalogue.read();
    const [start, end] = spanOf(period);
    const finished = records.filter(({ time, loser }) => loser !== null && time >= start && time < end);
    return { rows: leagueOf(finished, know, minGames), games: finished.length, minGames, damaged };
  },

  games: (catalogue, know, input) => pastGames(catalogue.read(), know, input),

  story: ({ data }, _, { table, game }) => story(journalOf(data, table, game)),

  attendance: (catalogue, know) => {
    const { records } = catalogue.read();
    const finished = records.filter(({ loser }) => loser !== null);
    return { all: attendance(finished, know), late: attendance(records.slice(-LATE_GAMES), know) };
  },
};

export function answer<Name extends Topic>(catalogue: Catalogue, question: Question<Name>): Questions[Name]['output'] {
  catalogue.losses = question.losses;
  catalogue.nameOf = (id) => question.roster.flatMap(spellingsOf).find((each) => each.id === id)?.name ?? '';
  return ANSWERS[question.topic](catalogue, knowing(question.roster), question.input);
}
