import { jsonrepair, JSONRepairError } from 'jsonrepair';
import type { z } from 'zod';

/** As much of a broken JSON text as can be made out, such as the start of one that was cut short. */
export function legiblePart(text: string): unknown {
  try {
    return JSON.parse(jsonrepair(text.replace(/\0.*/s, '')));
  } catch (error) {
    if (error instanceof JSONRepairError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** Removes the innermost thing on `path` that is there at all. */
function remove(value: unknown, [step, ...rest]: readonly PropertyKey[]): boolean {
  if (step === undefined || !(value instanceof Object) || !Object.hasOwn(value, step)) return false;
  if (remove(Reflect.get(value, step), rest)) return true;
  if (Array.isArray(value)) value.splice(Number(step), 1);
  else Reflect.deleteProperty(value, step);
  return true;
}

/** `fields` less only what the schema can't take. The schema must accept an empty object. */
export function salvage<Value>(schema: z.ZodType<Value>, fields: object): Value {
  const left = structuredClone(fields);
  for (;;) {
    const { data, error } = schema.safeParse(left);
    if (!error) return data;
    if (!remove(left, error.issues[0]?.path ?? [])) return schema.parse({});
  }
}
