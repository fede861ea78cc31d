import { z } from 'zod';
import { MAX_FORFEITS } from '../engine/customs';
import { MAX_DECKELS, MAX_SPECIALS } from '../engine/limits';
import { SWITCHES, type Customs, type Switches, type SwitchName, type SwitchRange } from '../engine/types';
import { dice, flag, name, oneOf, reason, strictly, whole } from './fields';

const special = z.object({ dice, name, deckels: whole(1, MAX_DECKELS) }, { error: 'must have dice, name and deckels' });

function schemaFor(range: SwitchRange): z.ZodType {
  if (range === 'flag') return flag;
  if (range !== 'hands') return 'min' in range ? whole(range.min, range.max) : oneOf<string | number>(range);
  return z
    .array(special, { error: 'must be a list' })
    .max(MAX_SPECIALS, { error: `must list at most ${MAX_SPECIALS} hands` })
    .readonly();
}

const fields = Object.fromEntries(Object.entries(SWITCHES).map(([each, range]) => [each, schemaFor(range)]));

export const switches = z.strictObject(
  fields as { [Name in SwitchName]: z.ZodType<Switches[Name], Switches[Name]> },
  strictly('must be an object of switches', 'switch'),
);

// IPC can carry an `undefined`, which would blank the ruleset's value when the two are merged.
export const house = switches
  .partial()
  .refine(
    (changed) => Object.values<unknown>(changed).every((value) => value !== undefined),
    'must give each switch a value',
  );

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
