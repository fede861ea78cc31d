import { itemAt } from '../list';
import { goingOn, standingsIn } from './heat';
import { isOrderRefusal, refuseOrder, type OrderOf, type TournamentRefusal } from './order';
import { sameIds } from './ranking';
import { present, withHeats, type Id, type Tournament } from './tournament';

/** What a result, entered after a later draw, means for that draw. */
export interface Effect {
  readonly laterRounds: number;
  readonly laterStarted: boolean;
  /** In the next round, though they would no longer go through. */
  readonly undeserving: readonly Id[];
  /** Not in the next round, though they would now go through. */
  readonly deserving: readonly Id[];
  /** Now level for the last places that go through. */
  readonly tied: readonly Id[];
}

export function enterResult(tournament: Tournament, order: OrderOf<'result'>): Tournament | TournamentRefusal {
  const { round: number, table, tallies, discardLater } = order;
  const round = tournament.rounds[number - 1];
  const heat = round?.heats[table - 1];
  if (!round || !heat) return refuseOrder('no-such-table');
  if (round.state === 'drawn') return refuseOrder('not-now');

  const rounds = tournament.rounds.slice(0, discardLater ? number : undefined);
  const canPlayOn = round.state === 'started' && rounds.length === number;
  if (!tallies && !canPlayOn && heat.stopped === null && heat.games.length < heat.due)
    return refuseOrder('slip-needed');
  const players = heat.players.map((id) => ({ id }));
  if (tallies && (!sameIds(tallies, players) || tallies.some(({ lost }) => lost > round.games)))
    return refuseOrder('bad-slip');
  // Move withdrawals from discarded rounds into this one, so that those players aren't called to a roll-off.
  const entrants = tournament.entrants.map((each) => ({
    ...each,
    left: each.left && Math.min(each.left, rounds.length),
  }));
  const discarded = [...tournament.discarded, ...(order.running ?? [])];
  const reopened = { ...tournament, ...(discardLater && { entrants, discarded }), rounds, finished: false };
  return withHeats(reopened, number, (each) => each === heat && { slip: tallies });
}

export function effectOf(tournament: Tournament, order: OrderOf<'result'>): Effect | TournamentRefusal {
  const after = enterResult(tournament, { ...order, discardLater: false });
  if (isOrderRefusal(after)) return after;
  const later = tournament.rounds.slice(order.round);
  const counts = { laterRounds: later.length, laterStarted: later.some(({ state }) => state !== 'drawn') };
  const [next] = later;
  if (!next || tournament.plan.format === 'rounds') return { ...counts, undeserving: [], deserving: [], tied: [] };

  const standing = itemAt(standingsIn(after, order.round), order.table - 1);
  const { through, tied } = standing;
  const went = goingOn(after, order.round, standing);
  return {
    ...counts,
    undeserving: went.filter((id) => !through.includes(id) && !tied.includes(id)),
    deserving: through.filter((id) => !went.includes(id) && present(tournament).includes(id)),
    tied,
  };
}
