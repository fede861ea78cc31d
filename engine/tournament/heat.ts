import { itemAt } from '../list';
import type { Outcome } from '../outcome';
import { byMeasures, tiedAcross, tiersOf, total, withoutDiceOf, type Tiers } from './ranking';
import { throughAt } from './schedule';
import {
  goneBy,
  switchesOf,
  type Heat,
  type Id,
  type Measures,
  type Plan,
  type Tally,
  type Tournament,
} from './tournament';

/** How one table stands in one round. */
export interface HeatStanding {
  readonly heat: Heat;
  /** In seating order, with those who have withdrawn. */
  readonly tallies: readonly Tally[];
  /** Without those who have withdrawn. */
  readonly tiers: Tiers<Tally>;
  readonly done: boolean;
  /** Once it is done: who is sure to go through, and who must roll off for the places that are left. */
  readonly through: readonly Id[];
  readonly tied: readonly Id[];
}

export function talliesOf({ loser, players }: Outcome): Tally[] {
  return players.map(({ id, legs, received }) => ({ id, lost: Number(id === loser), legs, received }));
}

/** Lost, with every leg and a whole bank, so that coming late never pays. */
export function missedGame(plan: Plan): Measures {
  const { legs, deckels } = switchesOf(plan);
  return { lost: 1, legs, received: deckels };
}

/** The totals of some games, for each of these players. */
function summed(players: readonly Id[], games: readonly (readonly Tally[])[], missed: Measures): Tally[] {
  return players.map((id) => ({ id, ...total(games.map((game) => game.find((each) => each.id === id) ?? missed)) }));
}

function countedGames({ games, stopped }: Heat): (readonly Tally[])[] {
  return [...games, ...(stopped ? [stopped] : [])].map(({ tallies }) => tallies);
}

/** Someone who withdraws counts as having gone out, so that his leaving costs nobody a place. */
export function placesThrough({ players }: Heat, present: number, through: number): number {
  return Math.min(present, throughAt(players.length, through));
}

export function standingsIn(tournament: Tournament, number: number): HeatStanding[] {
  const { heats, rollOffs, through, state } = itemAt(tournament.rounds, number - 1);
  const gone = goneBy(tournament, number);
  const missed = missedGame(tournament.plan);
  const dice = withoutDiceOf(gone, rollOffs);
  return heats.map((heat) => {
    const tallies = summed(heat.players, heat.slip ? [heat.slip] : countedGames(heat), missed);
    const here = tallies.filter(({ id }) => !gone.has(id));
    const tiers = tiersOf(here, byMeasures, dice);
    const playedOut = heat.slip !== null || heat.stopped !== null || heat.games.length >= heat.due;
    const done = state === 'sealed' || (state === 'started' && (playedOut || here.length < 2));
    const line = done && through !== null ? placesThrough(heat, here.length, through) : 0;
    const tied = tiedAcross(tiers, [line]).flat();
    const sure = tiers
      .flat()
      .slice(0, line)
      .filter((tally) => !tied.includes(tally));
    return { heat, tallies, tiers, done, through: sure.map(({ id }) => id), tied: tied.map(({ id }) => id) };
  });
}
