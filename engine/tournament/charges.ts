import { range } from '../list';
import { total } from './ranking';
import { switchesOf, type Heat, type Id, type Measures, type Plan, type Round, type Tally } from './tournament';

/** Adds the penalty for missed games: each counts as lost, with every leg and a whole bank of deckels. */
export function withMissed(plan: Plan, { games }: Round, own: Tally): Tally {
  const { missed = 0 } = own;
  if (missed === 0) return own;
  const { legs, deckels } = switchesOf(plan);
  // Don't count twice a leg that he took before leaving.
  const more = Math.min(missed * legs, Math.max(0, games * legs - own.legs));
  return { ...own, ...total([own, { lost: missed, legs: more, received: missed * deckels }]) };
}

/** A player's expected figures for an unplayed game. */
function byChance(plan: Plan, { meanTable }: Round): Measures {
  const { legs, deckels } = switchesOf(plan);
  return total([{ lost: 1 / meanTable, legs: legs / meanTable, received: (legs * deckels) / meanTable }]);
}

/** A game that ended with no loser is charged as the player's chance of losing it from that point. */
function unfinishedGame(plan: Plan, round: Round, tallies: readonly Tally[], id: Id): Measures {
  const sofar = total(tallies.filter(({ missed }) => !missed));
  if (sofar.legs + sofar.received === 0) return byChance(plan, round);
  const { legs } = switchesOf(plan);
  const his = tallies.find((each) => each.id === id)?.legs ?? 0;
  // Whoever takes one of two legs goes on to lose half of those games.
  return total([{ lost: (his + Math.max(0, legs - sofar.legs) / round.meanTable) / legs, legs: 0, received: 0 }]);
}

function countedGames({ games, stopped }: Heat): (readonly Tally[])[] {
  return [...games, ...(stopped ? [stopped] : [])].map(({ tallies }) => tallies);
}

function gamesCounted(heat: Heat): number {
  return heat.slip ? total(heat.slip).lost : countedGames(heat).length;
}

/** What a player took in the games that he sat in, and how many others he missed. */
export function ownTally(heat: Heat, id: Id): Required<Tally> {
  const lines = (heat.slip ? [heat.slip] : countedGames(heat)).map((game) => game.find((each) => each.id === id));
  const missed = lines.reduce((sum, line) => sum + (line ? (line.missed ?? 0) : 1), 0);
  return { id, ...total(lines.flatMap((line) => line ?? [])), missed };
}

/** Whether he played any of the heat, even if he then left. */
export function tookPart(heat: Heat, id: Id): boolean {
  const { missed, legs, received } = ownTally(heat, id);
  const leftGame = countedGames(heat).some((game) => game.some((line) => line.id === id));
  return leftGame || missed < gamesCounted(heat) || legs + received > 0;
}

/** A player's own figures, plus charges for games that he missed or that his table didn't finish or start. */
export function chargedTally(plan: Plan, round: Round, heat: Heat, own: Required<Tally>, state: Closing): Tally {
  const counted = Math.max(gamesCounted(heat), own.missed);
  const deserted = state.done && state.gone && !heat.slip ? Math.max(0, heat.due - counted) : 0;
  const unplayed = round.games - (state.done ? counted + deserted : Math.max(counted, heat.due));
  const unfinished = (heat.slip ? [] : countedGames(heat)).filter(
    (game) => total(game).lost === 0 && game.some(({ id, missed }) => id === own.id && !missed),
  );
  const charged = withMissed(plan, round, { ...own, missed: own.missed + deserted });
  return {
    ...charged,
    ...total([
      charged,
      ...unfinished.map((game) => unfinishedGame(plan, round, game, own.id)),
      ...range(1, Math.max(0, unplayed)).map(() => byChance(plan, round)),
    ]),
  };
}

interface Closing {
  /** The table will play no more. */
  readonly done: boolean;
  /** The player has withdrawn. */
  readonly gone: boolean;
}
