import { ownTally } from './charges';
import type { RefusalReason } from './order';
import { total } from './ranking';
import { switchesOf, type Heat, type Id, type Plan, type Round, type Tally } from './tournament';

/** A plausibility limit: no player receives more than this many banks' worth of deckels in one game. */
const MOST_BANKS = 40;

/** A player's line on a slip, as far as the tournament knows it. */
export function slipLine(round: Round, heat: Heat, id: Id, gone: boolean): Required<Tally> {
  const own = ownTally(heat, id);
  if (heat.slip) return own;
  const counted = heat.games.length + Number(heat.stopped !== null);
  const begun = gone ? Math.min(round.games, heat.due) : (heat.late.find((each) => each.id === id)?.missed ?? 0);
  return { ...own, missed: own.missed + Math.max(0, begun - counted) };
}

/** Why these totals are impossible, or null. Only new slips are checked, so stored slips stay valid. */
export function slipFault(
  plan: Plan,
  round: Round,
  heat: Heat,
  tallies: readonly Tally[],
  present: number,
): RefusalReason | null {
  const { legs, deckels } = switchesOf(plan);
  const sum = total(tallies);
  const undecided = heat.games.filter((game) => total(game.tallies).lost === 0).length + Number(heat.stopped !== null);
  const fewest = present < 2 ? 0 : heat.due - undecided;
  if (sum.lost < fewest || sum.lost > round.games) return 'slip-losers';
  if (tallies.some(({ lost, missed = 0 }) => lost + missed > round.games)) return 'slip-missed';
  const begun = Math.min(round.games, sum.lost + Math.max(1, undecided));
  // A leg whose taker has left is played again.
  const replayed = tallies.reduce((count, each) => count + Math.min(each.legs, each.missed ?? 0), 0);
  if (sum.legs - replayed > begun * legs) return 'slip-legs';
  return tallies.some(({ received }) => received > begun * deckels * MOST_BANKS) ? 'slip-deckels' : null;
}
