import { z } from 'zod';
import { MAX_PLAYERS } from '../engine/limits';
import { MAX_NAME_LENGTH, nameFault, tidyName } from '../engine/names';
import { FACES, RULESET_NAMES } from '../engine/types';
import { MAX_TABLES } from './limits';

export function whole(least: number, most: number): z.ZodInt {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.int({ error }).min(least, { error }).max(most, { error });
}

export function oneOf<const Value extends string | number>(values: readonly Value[]): z.ZodLiteral<Value> {
  return z.literal(values, { error: `must be one of ${values.join(', ')}` });
}

export function listOf<Item extends z.ZodType>(
  item: Item,
  least: number,
  most: number,
  what: string,
): z.ZodArray<Item> {
  const error = `must be a list of ${least} to ${most} ${what}`;
  return z.array(item, { error }).min(least, { error }).max(most, { error });
}

/** Error messages for a strict object, so that a misspelt field is reported instead of ignored. */
export function strictly(otherwise: string, field = 'field'): { error: z.core.$ZodErrorMap } {
  return {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? `has no ${field} called ${issue.keys.join(' or ')}` : otherwise,
  };
}

export const flag = z.boolean({ error: 'must be true or false' });
export const face = z.literal(FACES, { error: 'must be a number from 1 to 6' });
export const dice = z.tuple([face, face, face], { error: 'must be a list of three dice' });
export const seat = whole(1, MAX_PLAYERS);
export const table = whole(1, MAX_TABLES);
export const rules = oneOf(RULESET_NAMES);
export const rev = z.int({ error: 'must be a whole number' }).min(0, { error: 'must not be negative' });

const NAME_FAULTS = {
  empty: 'must not be empty',
  'too-long': `must be at most ${MAX_NAME_LENGTH} characters`,
  'control-character': 'must not hold control characters',
};

export const name = z
  .string({ error: 'must be a name' })
  .overwrite(tidyName)
  .superRefine((tidy, context) => {
    const fault = nameFault(tidy);
    if (fault) context.addIssue(NAME_FAULTS[fault]);
  });

export const reason = z
  .string({ error: 'must name a forfeit' })
  .regex(/^.{1,40}$/u, { error: 'must be 1 to 40 characters' });

export const base64 = z.string();

/** The hash of a file's contents, used as its name in the data folder. */
export const mediaId = z.string().regex(/^[0-9a-f]{32}$/);

/** A tag such as `de`. `text/` knows which there are. */
export const language = z.string().regex(/^[a-z]{2}$/, { error: 'must be a language, such as en or de' });

/** A schema for a partial update. Defaults are removed, so that omitted fields keep their values. */
export function changesTo<Shape extends Record<string, z.ZodDefault>>(
  schema: z.ZodObject<Shape>,
): z.ZodType<Partial<z.output<typeof schema>>, Partial<z.output<typeof schema>>> {
  const fields = Object.entries(schema.shape).map(([field, each]) => [field, z.exactOptional(each.unwrap())]);
  return z.object(Object.fromEntries(fields) as z.ZodRawShape) as never;
}
