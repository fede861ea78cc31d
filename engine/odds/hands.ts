import { AUS, ladder } from '../hand';
import { MAX_THROWS } from '../limits';
import { range } from '../list';
import { freshTurn } from '../turn';
import type { Dice, Switches } from '../types';
import { bestChance } from './best-play';
import { chanceOf, type Chance } from './chance';
import { fallOf } from './falls';
import { atLeast, type Goal } from './goal';

export const LIMITS: readonly number[] = range(1, MAX_THROWS);
export const SINGLE_THROWS = 6 ** 3;

export interface HandOdds {
  readonly dice: Dice;
  /** How many of the `SINGLE_THROWS` show exactly this hand. */
  readonly ways: number;
  readonly single: Chance;
  /** This hand or a better one, at each of the `LIMITS`. */
  readonly orBetter: readonly Chance[];
}

/** The chance of an Aus at each of the `LIMITS`, by how freely sixes are turned. */
export interface AusOdds {
  readonly neverTurning: readonly Chance[];
  readonly withoutBonus: readonly Chance[];
  readonly bestPlay: readonly Chance[];
}

/** Assumes a follower who has not thrown yet and has no hand that he must beat. */
function atEachLimit(switches: Switches, goal: Goal): Chance[] {
  const follower = { switches, starter: false, opening: false, bestSoFar: null };
  return LIMITS.map((limit) => bestChance(freshTurn(0), { ...follower, limit }, goal));
}

/** All 56 hands, best first. */
export function handOdds(switches: Switches): HandOdds[] {
  return ladder(switches).map((dice) => {
    const { ways } = fallOf(dice);
    const orBetter = atEachLimit(switches, atLeast(dice, switches));
    return { dice, ways, single: chanceOf(ways, SINGLE_THROWS), orBetter };
  });
}

export function ausOdds(switches: Switches): AusOdds {
  const aus = atLeast(AUS, switches);
  return {
    neverTurning: atEachLimit(switches, { ...aus, neverTurning: true }),
    withoutBonus: atEachLimit({ ...switches, bonusThrow: 'never' }, aus),
    bestPlay: atEachLimit(switches, aus),
  };
}
