import { itemAt } from '../list';
import { chargedTally, ownTally, withMissed } from './charges';
import { byMeasures, tiedAcross, tiersOf, withoutDiceOf, type Tiers } from './ranking';
import { throughAt } from './schedule';
import { goneBy, type Heat, type Id, type Tally, type Tournament } from './tournament';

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

/** A withdrawn player counts as knocked out, so his leaving doesn't reduce the places for the others. */
export function placesThrough({ players }: Heat, present: number, through: number): number {
  return Math.min(present, throughAt(players.length, through));
}

function workOut(tournament: Tournament, number: number): HeatStanding[] {
  const { format, plan, rounds } = tournament;
  const round = itemAt(rounds, number - 1);
  const { heats, rollOffs, through, state } = round;
  const gone = goneBy(tournament, number);
  const dice = withoutDiceOf(gone, rollOffs);
  const past = state === 'sealed' || (format > 1 && number < rounds.length);
  const deserters = past ? new Set(round.goneAtEnd) : gone;
  return heats.map((heat) => {
    const playedOut = heat.slip !== null || heat.stopped !== null || heat.games.length >= heat.due;
    const deserted = heat.players.filter((id) => !gone.has(id)).length < 2;
    const done = past || (state === 'started' && (playedOut || deserted));
    const tallies = heat.players.map((id) =>
      format === 1
        ? { ...withMissed(plan, round, ownTally(heat, id)), missed: 0 }
        : chargedTally(plan, round, heat, ownTally(heat, id), { done, gone: deserters.has(id) }),
    );
    const here = tallies.filter(({ id }) => !gone.has(id));
    const tiers = tiersOf(here, byMeasures, dice);
    const line = done && through !== null ? placesThrough(heat, here.length, through) : 0;
    const tied = tiedAcross(tiers, [line]).flat();
    const sure = tiers
      .flat()
      .slice(0, line)
      .filter((tally) => !tied.includes(tally));
    return { heat, tallies, tiers, done, through: sure.map(({ id }) => id), tied: tied.map(({ id }) => id) };
  });
}

/** Cached, because building one view asks for each round's standings many times. */
const known = new WeakMap<Tournament, HeatStanding[][]>();

export function standingsIn(tournament: Tournament, number: number): HeatStanding[] {
  const rounds = known.get(tournament) ?? [];
  known.set(tournament, rounds);
  return (rounds[number] ??= workOut(tournament, number));
}

/** Who advances from a knock-out table. Once the next round is drawn, the draw decides, despite later corrections. */
export function goingOn({ plan, rounds }: Tournament, number: number, { heat, through }: HeatStanding): readonly Id[] {
  const next = plan.format === 'knock-out' ? rounds[number] : undefined;
  return next ? heat.players.filter((id) => next.heats.some(({ players }) => players.includes(id))) : through;
}
