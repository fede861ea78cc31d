import { resolveSwitches } from '../rulesets';
import type { CommandOf, Face, Switches } from '../types';

export const FORMATS = ['knock-out', 'rounds'] as const;
export const MAX_ENTRANTS = 500;
/** At tables of two, an odd field would leave someone alone. */
export const MIN_TABLE_SIZE = 3;
export const MAX_GAMES = 9;
export const MAX_ROUNDS = 12;

/**
 * The version of a tournament's journal and rules. Format 1 is kept so that old results don't change: it charges
 * nothing for unplayed games, drops a leaver from his team, and doesn't replace a withdrawn qualifier.
 */
export const TOURNAMENT_FORMAT = 2;

/** A person's permanent id. */
export type Id = string;

export interface Plan extends Pick<CommandOf<'new-game'>, 'rules' | 'house' | 'customs'> {
  readonly title: string;
  readonly format: (typeof FORMATS)[number];
  /** The most that a draw seats at one table. */
  readonly tableSize: number;
  /** At each table, in each round. */
  readonly games: number;
  /** In a knock-out, how many advance from each table; null for as many as possible within four rounds. */
  readonly through: number | null;
  /** Used only by the `rounds` format. */
  readonly rounds: number;
}

export interface NewEntrant {
  readonly id: Id;
  readonly name: string;
  readonly team: string | null;
}

export interface Entrant extends NewEntrant {
  /** The round that he withdrew in. */
  readonly left: number | null;
}

/** What players are ranked by, in this order, fewest first. */
export const MEASURES = ['lost', 'legs', 'received'] as const;
export type Measures = Readonly<Record<(typeof MEASURES)[number], number>>;

export interface Tally extends Measures {
  readonly id: Id;
  /** Games that he did not play from start to end. */
  readonly missed?: number;
}

export interface CountedGame {
  /** The table's `rev` that started it. */
  readonly startedAt: number;
  readonly tallies: readonly Tally[];
}

/** A game that was running when time was called, as it stood. */
export interface StoppedGame extends CountedGame {
  /** The table's `rev` when time was called. */
  readonly rev: number;
}

/** One table in one round. The first is played at table 1, and so on. */
export interface Heat {
  readonly players: readonly Id[];
  /** The table's `rev` when the round started. Only later games count. */
  readonly since: number;
  readonly games: readonly CountedGame[];
  /** How many games the table must play. Calling time lowers it. */
  readonly due: number;
  readonly stopped: StoppedGame | null;
  /** A result entered by hand, which replaces all the games. */
  readonly slip: readonly Tally[] | null;
  /** Latecomers, with the games that the table had begun without them. */
  readonly late: readonly { readonly id: Id; readonly missed: number }[];
}

/** One die each among those who are tied. The highest comes first. */
export type RollOff = readonly { readonly id: Id; readonly die: Face }[];

export interface Round {
  readonly seed: number;
  readonly games: number;
  /** How many advance from each table. Null in a final, and in fixed rounds. */
  readonly through: number | null;
  /** `sealed` once its tables have gone on to other games. */
  readonly state: 'drawn' | 'started' | 'sealed';
  readonly timeCalled: boolean;
  /** Average players per table at the start. Used for all tables' charges, so a large one gains nothing by stopping. */
  readonly meanTable: number;
  readonly heats: readonly Heat[];
  readonly rollOffs: readonly RollOff[];
  /** Who had withdrawn when the next round was drawn, or the prizes announced. Coming back later doesn't change it. */
  readonly goneAtEnd: readonly Id[];
}

export interface GameAt {
  readonly table: number;
  readonly startedAt: number;
}

export interface Tournament {
  readonly format: number;
  readonly plan: Plan;
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly Round[];
  /** Games that were running when their round was discarded. */
  readonly discarded: readonly GameAt[];
  /** The prizes have been announced. */
  readonly finished: boolean;
  /** The organiser has closed it, finished or not. */
  readonly closed: boolean;
}

export function begin(plan: Plan, format: Tournament['format'] = TOURNAMENT_FORMAT): Tournament {
  return { format, plan, entrants: [], rounds: [], discarded: [], finished: false, closed: false };
}

export function switchesOf({ rules, house = {}, tableSize }: Plan): Switches {
  return resolveSwitches(rules, house, tableSize);
}

export function startedRounds({ rounds }: Tournament): Round[] {
  return rounds.filter(({ state }) => state !== 'drawn');
}

export function present({ entrants }: Tournament): Id[] {
  return entrants.filter(({ left }) => left === null).map(({ id }) => id);
}

export function goneBy({ entrants }: Tournament, round: number): Set<Id> {
  return new Set(entrants.filter(({ left }) => left !== null && left <= round).map(({ id }) => id));
}

/** Rounds and tables are counted from 1. */
export function withRound(tournament: Tournament, number: number, change: Partial<Round>): Tournament {
  const rounds = tournament.rounds.map((round, at) => (at + 1 === number ? { ...round, ...change } : round));
  return { ...tournament, rounds };
}

export function withEndNoted(tournament: Tournament): Tournament {
  const started = startedRounds(tournament);
  if (started.at(-1)?.state !== 'started') return tournament;
  return withRound(tournament, started.length, { goneAtEnd: [...goneBy(tournament, started.length)] });
}

export function withHeats(
  tournament: Tournament,
  round: number,
  change: (heat: Heat, table: number) => Partial<Heat> | false,
): Tournament {
  const heats = tournament.rounds[round - 1]?.heats.map((heat, at) => ({ ...heat, ...change(heat, at + 1) }));
  return withRound(tournament, round, { heats });
}
