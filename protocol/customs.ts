import { z } from 'zod';
import { MAX_FORFEITS, type Customs } from '../engine/customs';
import { flag, name, reason, strictly } from './fields';

const forfeit = z.strictObject(
  { reason, offence: name.optional(), price: name.optional(), drink: flag.optional(), hidden: flag.optional() },
  strictly('must be an object with a reason'),
);

export const customs = z.strictObject(
  {
    name: name.optional(),
    buys: name.optional(),
    forfeits: z
      .array(forfeit, { error: 'must be a list' })
      .max(MAX_FORFEITS, { error: `must list at most ${MAX_FORFEITS} forfeits` })
      .readonly()
      .optional(),
  },
  strictly('must be an object'),
) satisfies z.ZodType<Customs>;
