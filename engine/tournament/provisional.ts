import type { Timeline } from '../timeline';
import type { Entry } from '../types';
import { isOver } from '../outcome';
import { latestIn, liveHeats } from './at-table';
import { withMissed } from './charges';
import { isUnderWay, talliesOf } from './game-tallies';
import { placed, tiersOf, total } from './ranking';
import { byProgress } from './standings';
import { startedRounds, type Tally, type Tournament } from './tournament';
import type { StandingView } from './view';

export interface LiveStandings {
  /** A round is being played, so nothing is settled. */
  readonly provisional: boolean;
  readonly standings: readonly StandingView[];
  /** How many have a place. 0 while they are all level, when a place would say nothing. */
  readonly placed: number;
}

/** Screens ask again and again, and most tables have had no entry since. */
const known = new WeakMap<Entry, Tally[]>();

/** What has been taken so far in the games that are running. Someone who is missing one is charged for it already. */
export function takenSoFar(tournament: Tournament, timelineAt: (table: number) => Timeline): Tally[] {
  const round = startedRounds(tournament).at(-1);
  return liveHeats(tournament).flatMap(({ heat, done }, at) => {
    const latest = done ? null : latestIn(heat, timelineAt(at + 1));
    if (!round || !latest || isOver(latest.game) || !isUnderWay(latest.game)) return [];
    const tallies = known.get(latest) ?? talliesOf(latest, tournament.format);
    known.set(latest, tallies);
    return heat.players
      .map((id) => tallies.find((each) => each.id === id) ?? { id, ...total([]), missed: 1 })
      .map((tally) => withMissed(tournament.plan, round, tally))
      .filter(({ legs, received }) => legs + received > 0);
  });
}

/** The standings with those added, ranked afresh. Someone who has withdrawn stays without a place. */
export function withRunningGames(standings: readonly StandingView[], taken: readonly Tally[]): readonly StandingView[] {
  if (taken.length === 0) return standings;
  const more = new Map(taken.map((tally) => [tally.id, tally]));
  const rows = standings
    .filter(({ place }) => place !== null)
    .map((row) => ({
      ...row,
      ...total([row, more.get(row.id) ?? total([])]),
      missed: (row.missed ?? 0) + (more.get(row.id)?.missed ?? 0),
    }));
  return [...placed(tiersOf(rows, byProgress, [])), ...standings.filter(({ place }) => place === null)];
}

export function placedIn(standings: readonly StandingView[]): number {
  const places = standings.flatMap(({ place }) => place ?? []);
  return places.at(-1) === 1 ? 0 : places.length;
}
