import type { Timeline } from '../timeline';
import type { Entry } from '../types';
import { isOver } from '../outcome';
import { latestIn, liveHeats } from './at-table';
import { talliesOf } from './game-tallies';
import { placed, tiersOf, total } from './ranking';
import { byProgress } from './standings';
import type { Tally, Tournament } from './tournament';
import type { StandingView } from './view';

export interface LiveStandings {
  /** A round is being played, so nothing is settled. */
  readonly provisional: boolean;
  readonly standings: readonly StandingView[];
}

/** Screens ask again and again, and most tables have had no entry since. */
const known = new WeakMap<Entry, Tally[]>();

/** The legs and deckels that have been taken so far in the games that are running. */
export function takenSoFar(tournament: Tournament, timelineAt: (table: number) => Timeline): Tally[] {
  return liveHeats(tournament).flatMap(({ heat, done }, at) => {
    const latest = done ? null : latestIn(heat, timelineAt(at + 1));
    if (!latest || isOver(latest.game)) return [];
    const tallies = known.get(latest) ?? talliesOf(latest, tournament.format);
    known.set(latest, tallies);
    return tallies.filter(({ legs, received }) => legs + received > 0);
  });
}

/** The standings with those added, ranked afresh. Someone who has withdrawn stays without a place. */
export function withRunningGames(standings: readonly StandingView[], taken: readonly Tally[]): readonly StandingView[] {
  if (taken.length === 0) return standings;
  const more = new Map(taken.map((tally) => [tally.id, tally]));
  const rows = standings
    .filter(({ place }) => place !== null)
    .map((row) => ({ ...row, ...total([row, more.get(row.id) ?? total([])]) }));
  return [...placed(tiersOf(rows, byProgress, [])), ...standings.filter(({ place }) => place === null)];
}
