import { range } from '../list';
import type { Plan } from './tournament';

const ROUNDS_IN_AN_EVENING = 4;

export interface PlannedRound {
  readonly players: number;
  readonly tables: number;
  readonly through: number | null;
}

/** Uses as few tables as possible, larger ones first. */
function tableSizes(players: number, most: number): number[] {
  const tables = Math.ceil(players / most);
  return range(0, tables - 1).map((at) => Math.ceil((players - at) / tables));
}

/** At least one player per table goes out, so a knock-out always ends. */
export function throughAt(players: number, through: number): number {
  return Math.max(1, Math.min(through, players - 1));
}

function survivors(players: number, most: number, through: number): number {
  return tableSizes(players, most).reduce((sum, size) => sum + throughAt(size, through), 0);
}

function roundsNeeded(players: number, most: number, through: number): number {
  return players <= most ? 1 : 1 + roundsNeeded(survivors(players, most, through), most, through);
}

/** The plan's number, or by default the most (up to half a table) that finishes within `ROUNDS_IN_AN_EVENING`. */
function throughFrom({ through, tableSize }: Plan, players: number, roundsPlayed: number): number {
  const fits = (each: number): boolean => roundsPlayed + roundsNeeded(players, tableSize, each) <= ROUNDS_IN_AN_EVENING;
  return through ?? Math.max(1, ...range(1, Math.floor(tableSize / 2)).filter(fits));
}

/** The rounds still to come for a field of this size. */
export function schedule(plan: Plan, players: number, roundsPlayed = 0): PlannedRound[] {
  if (players < 2) return [];
  const tables = tableSizes(players, plan.tableSize).length;
  if (plan.format === 'rounds')
    return range(roundsPlayed + 1, plan.rounds).map(() => ({ players, tables, through: null }));
  if (tables === 1) return [{ players, tables, through: null }];
  const through = throughFrom(plan, players, roundsPlayed);
  return [
    { players, tables, through },
    ...schedule(plan, survivors(players, plan.tableSize, through), roundsPlayed + 1),
  ];
}
