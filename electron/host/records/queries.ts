import { leagueOf } from '../../../engine/records/league';
import type { CurrentName, GameRecord } from '../../../engine/records/record';
import { storyOf, type Story } from '../../../engine/records/story';
import { tonightOf, type Settled } from '../../../engine/records/tonight';
import type { Input } from '../../../protocol/calls';
import type { Failure } from '../../../protocol/failure';
import type { League, Night, PastGames, Period, Tonight } from '../../../protocol/records';
import { codeOf } from '../../files/errors';
import { journalOf } from '../journal/paths';
import { JournalDamage } from '../journal/rows';
import { nightOf, spanOf } from '../night';
import type { Person } from '../roster/format';
import { knowing, spellingsOf } from '../roster/people';
import type { SinceStart } from '../tables/clock';
import { readJournal } from '../tables/journal/read';
import { replay } from '../tables/journal/replay';
import type { LostGame } from '../tables/journal/survey';
import type { GameIndex } from './game-index';
import { pastGames } from './past-games';
import { isWithin } from '../../../engine/club/accounts';
import { pastResults, type PastResult } from '../../../engine/club/book';
import { sharesOf } from '../../../engine/club/past';
import { playerPage, type PlayerPage } from '../../../engine/records/player';
import type { CashReport, Statement, Takings } from '../../../protocol/club';
import { cashReport, finesOn, statement } from '../club/reports';

const LATE_GAMES = 100;

export interface Queries {
  tonight: { input: { night: Night; only: SinceStart | null; settled: readonly Settled[] }; output: Tonight };
  league: { input: Period & { minGames: number }; output: League };
  player: { input: Period & { id: string }; output: PlayerPage };
  cash: { input: Period; output: CashReport };
  statement: { input: Period & { id: string }; output: Statement };
  fines: { input: Night; output: Takings['fines'] };
  games: { input: Input<'games'>; output: PastGames };
  story: { input: Input<'story'>; output: Story | Failure };
  /** By person: all finished games, and how many of the latest games they played in. */
  attendance: { input: null; output: { all: Map<string, number>; late: Map<string, number> } };
}

export type QueryName = keyof Queries;

export interface Query<Name extends QueryName = QueryName> {
  readonly topic: Name;
  readonly input: Queries[Name]['input'];
  readonly roster: readonly Person[];
  readonly losses: readonly LostGame[];
}

function attendance(records: readonly GameRecord[], know: CurrentName): Map<string, number> {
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
    if (error instanceof JournalDamage || codeOf(error) === 'ENOENT') return { code: 'no-such-game' };
    throw error;
  }
}

function playedIn(index: GameIndex, period: Period): { finished: GameRecord[]; past: PastResult[]; damaged: number } {
  const [{ records, damaged }, [start, end]] = [index.read(), spanOf(period)];
  const finished = records.filter(({ time, loser }) => loser !== null && time >= start && time < end);
  return { finished, past: pastResults(index.book().lines).filter(({ night }) => isWithin(night, period)), damaged };
}

const ANSWERS: {
  readonly [Name in QueryName]: (
    index: GameIndex,
    know: CurrentName,
    input: Queries[Name]['input'],
    roster: readonly Person[],
  ) => Queries[Name]['output'];
} = {
  tonight: (index, know, { night, only, settled }) => {
    const records = index
      .read()
      .records.filter(({ game }) => !only || game > only.after || only.running.includes(game));
    return { night, rows: tonightOf(records, spanOf({ from: night, to: night }), know, settled) };
  },

  league: (index, know, { minGames, rankBy = 'score', ...period }) => {
    const { finished, past, damaged } = playedIn(index, period);
    const games = past.reduce((sum, { losses }) => sum + (losses ?? 0), finished.length);
    return { rows: leagueOf(finished, know, minGames, rankBy, sharesOf(past)), games, minGames, rankBy, damaged };
  },

  player: (index, know, { id, ...period }) => {
    const { finished, past } = playedIn(index, period);
    return playerPage(id, finished, past, know, nightOf);
  },

  cash: (index, _, period, roster) => cashReport(index, roster, period),
  statement: (index, _, input, roster) => statement(index, roster, input),
  fines: (index, _, night, roster) => finesOn(index, roster, night),

  games: (index, know, input) => pastGames(index.read(), know, input),

  story: ({ data }, _, { table, game }) => story(journalOf(data, table, game)),

  attendance: (index, know) => {
    const { records } = index.read();
    const finished = records.filter(({ loser }) => loser !== null);
    return { all: attendance(finished, know), late: attendance(records.slice(-LATE_GAMES), know) };
  },
};

export function answer<Name extends QueryName>(index: GameIndex, question: Query<Name>): Queries[Name]['output'] {
  index.losses = question.losses;
  index.nameOf = (id) => question.roster.flatMap(spellingsOf).find((each) => each.id === id)?.name ?? '';
  return ANSWERS[question.topic](index, knowing(question.roster), question.input, question.roster);
}
