import { z } from 'zod';
import { MAX_PLAYERS } from '../engine/limits';
import type { Consequence } from '../engine/tournament/consequences';
import type { TournamentStage } from '../engine/tournament/progress';
import type { LiveStandings } from '../engine/tournament/provisional';
import type { Effect } from '../engine/tournament/result';
import { FORMATS, MAX_ENTRANTS, MAX_GAMES, MAX_ROUNDS, MIN_TABLE_SIZE } from '../engine/tournament/tournament';
import type { HeatView, TournamentView } from '../engine/tournament/view';
import { call, EVERYONE, noInput, OPERATOR_ONLY, returns } from './call';
import { face, flag, language, listOf, name, oneOf, rules, table, whole } from './fields';
import { EXPORT_FORMATS } from './sheet';
import { customs, house } from './rules';
import { EVENT_SHEETS } from './shows';

export const entrantId = z.string();
export const seed = whole(0, 999_999);
export const through = whole(1, MAX_PLAYERS - 1).nullable();

const plan = z.object({
  title: name,
  format: oneOf(FORMATS),
  tableSize: whole(MIN_TABLE_SIZE, MAX_PLAYERS),
  games: whole(1, MAX_GAMES),
  through,
  rounds: whole(1, MAX_ROUNDS),
  rules,
  house: house.optional(),
  customs: customs.optional(),
});
const written = z.object({
  id: entrantId,
  lost: whole(0, MAX_GAMES),
  legs: whole(0, 2 * MAX_GAMES),
  received: whole(0, 99_999),
  missed: whole(0, MAX_GAMES).optional(),
});

export const resultOrder = z.object({
  type: z.literal('result'),
  round: z.int().min(1),
  table,
  tallies: z.array(written).readonly().nullable(),
  discardLater: flag.optional(),
});

export const ordersAsStored = [
  z.object({ type: z.literal('plan'), plan }),
  z.object({ type: z.literal('withdraw'), id: entrantId }),
  z.object({ type: z.literal('move'), id: entrantId, table }),
  z.object({ type: z.literal('swap'), id: entrantId, with: entrantId }),
  z.object({ type: z.literal('roll-off'), dice: z.array(z.object({ id: entrantId, die: face })).readonly() }),
  z.object({ type: z.literal(['undraw', 'resume', 'unroll', 'finish', 'close']) }),
] as const;

/** What the organiser may send. The host adds what only it knows: ids, the draw itself and the state of the tables. */
const askedOrder = z.discriminatedUnion('type', [
  ...ordersAsStored,
  resultOrder,
  z.object({
    type: z.literal('enter'),
    people: listOf(z.object({ name, team: name.nullable().optional() }), 1, MAX_ENTRANTS, 'entrants'),
  }),
  z.object({ type: z.literal('draw'), seed: seed.optional() }),
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('call-time'), atOnce: flag }),
]);
export type AskedOrder = z.infer<typeof askedOrder>;

export interface OrderResult {
  readonly consequences: readonly Consequence[];
}

export interface OrderPreview extends OrderResult {
  /** For a `result` order: its effect on later rounds. */
  readonly later: Effect | null;
}

export interface HeatSummary extends Pick<HeatView, 'played' | 'due' | 'done'> {
  /** Set if the organiser ended the heat. `correction` is a slip that changes the last finished game's loser. */
  readonly endedBy?: 'time' | 'slip' | 'correction';
}

/** What every screen is told of an open tournament. The rest is fetched. */
export interface TournamentSummary {
  readonly title: string;
  readonly stage: TournamentStage;
  /** The standings are held back meanwhile. */
  readonly awaitsPrizes: boolean;
  /** The last round that has started; 0 before the first. */
  readonly round: number;
  readonly final: boolean;
  readonly timeCalled: boolean;
  /** The tables in use, from table 1 upward. */
  readonly heats: readonly HeatSummary[];
}

export const TOURNAMENT_CALLS = {
  /** The latest, even if it is closed. */
  tournament: call(noInput, returns<{ view: TournamentView | null }>(), EVERYONE, 'tournament'),
  /** With the games that are running. A guest's phone asks `only` for a few rows. */
  standings: call(
    z.object({ only: z.array(entrantId).max(MAX_PLAYERS).optional() }),
    returns<LiveStandings>(),
    EVERYONE,
  ),
  /** A plan begins a new tournament if none is open. */
  order: call(z.object({ order: askedOrder }), returns<OrderResult>(), OPERATOR_ONLY),
  /** What an order would do. It stores nothing. */
  effect: call(z.object({ order: askedOrder }), returns<OrderPreview>(), OPERATOR_ONLY),
  exportEvent: call(
    z.object({ sheet: oneOf(EVENT_SHEETS), language, format: oneOf(EXPORT_FORMATS) }),
    returns<{ file: string }>(),
    OPERATOR_ONLY,
  ),
};
