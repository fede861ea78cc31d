import { z } from 'zod';
import type { Order } from '../../../engine/tournament/order';
import { rev, table } from '../../../protocol/fields';
import { entrantId, ordersAsStored, resultOrder, seed, through } from '../../../protocol/tournament';

const counted = z.object({
  id: entrantId,
  lost: z.int(),
  legs: z.int(),
  received: z.int(),
  missed: z.int().optional(),
});
const game = z.object({ startedAt: rev, tallies: z.array(counted).readonly() });

export const order = z.discriminatedUnion('type', [
  ...ordersAsStored,
  resultOrder.extend({
    running: z.array(z.object({ table, startedAt: rev })).optional(),
    games: z.array(z.int()).optional(),
  }),
  z.object({
    type: z.literal('enter'),
    people: z.array(z.object({ id: entrantId, name: z.string(), team: z.string().nullable() })),
    begun: z.array(z.int()).optional(),
  }),
  z.object({ type: z.literal('draw'), seed, through, tables: z.array(z.array(entrantId)) }),
  z.object({ type: z.literal('start'), since: z.array(rev) }),
  z.object({
    type: z.literal('played'),
    table,
    games: z.array(game),
    since: rev.optional(),
    late: z
      .array(z.object({ id: entrantId, missed: z.int() }))
      .readonly()
      .optional(),
  }),
  z.object({
    type: z.literal('call-time'),
    tables: z.array(z.object({ due: z.int(), stopped: game.extend({ rev }).nullable() })),
  }),
]) satisfies z.ZodType<Order>;
