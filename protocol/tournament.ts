import { z } from 'zod';
import { MAX_PLAYERS } from '../engine/limits';
import type { Order } from '../engine/tournament/order';
import { FORMATS, MAX_ENTRANTS, MAX_GAMES, MAX_ROUNDS, MIN_TABLE_SIZE } from '../engine/tournament/tournament';
import { face, flag, listOf, name, oneOf, rev, rules, table, whole } from './fields';
import { customs, house } from './rules';

const id = z.string();
const seed = whole(0, 999_999);
const through = whole(1, MAX_PLAYERS - 1).nullable();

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

const counted = z.object({ id, lost: z.int(), legs: z.int(), received: z.int(), missed: z.int().optional() });
const game = z.object({ startedAt: rev, tallies: z.array(counted).readonly() });
const written = z.object({
  id,
  lost: whole(0, MAX_GAMES),
  legs: whole(0, 2 * MAX_GAMES),
  received: whole(0, 99_999),
  missed: whole(0, MAX_GAMES).optional(),
});

const result = z.object({
  type: z.literal('result'),
  round: z.int().min(1),
  table,
  tallies: z.array(written).readonly().nullable(),
  discardLater: flag.optional(),
});

const asStored = [
  z.object({ type: z.literal('plan'), plan }),
  z.object({ type: z.literal('withdraw'), id }),
  z.object({ type: z.literal('move'), id, table }),
  z.object({ type: z.literal('swap'), id, with: id }),
  z.object({ type: z.literal('roll-off'), dice: z.array(z.object({ id, die: face })).readonly() }),
  z.object({ type: z.literal(['undraw', 'resume', 'unroll', 'finish', 'close']) }),
] as const;

/** What a tournament's journal holds. */
export const order = z.discriminatedUnion('type', [
  ...asStored,
  result.extend({
    running: z.array(z.object({ table, startedAt: rev })).optional(),
    games: z.array(z.int()).optional(),
  }),
  z.object({
    type: z.literal('enter'),
    people: z.array(z.object({ id, name: z.string(), team: z.string().nullable() })),
    begun: z.array(z.int()).optional(),
  }),
  z.object({ type: z.literal('draw'), seed, through, tables: z.array(z.array(id)) }),
  z.object({ type: z.literal('start'), since: z.array(rev) }),
  z.object({
    type: z.literal('played'),
    table,
    games: z.array(game),
    since: rev.optional(),
    late: z
      .array(z.object({ id, missed: z.int() }))
      .readonly()
      .optional(),
  }),
  z.object({
    type: z.literal('call-time'),
    tables: z.array(z.object({ due: z.int(), stopped: game.extend({ rev }).nullable() })),
  }),
]) satisfies z.ZodType<Order>;

/** What the organiser may send. The host adds what only it knows: ids, the draw itself and the state of the tables. */
export const askedOrder = z.discriminatedUnion('type', [
  ...asStored,
  result,
  z.object({
    type: z.literal('enter'),
    people: listOf(z.object({ name, team: name.nullable().optional() }), 1, MAX_ENTRANTS, 'entrants'),
  }),
  z.object({ type: z.literal('draw'), seed: seed.optional() }),
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('call-time'), atOnce: flag }),
]);
export type AskedOrder = z.infer<typeof askedOrder>;
