import { jsonrepair, JSONRepairError } from 'jsonrepair';
import type { z } from 'zod';

function repaired(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(jsonrepair(text));
    return value instanceof Object && !Array.isArray(value) ? value : undefined;
  } catch (error) {
    if (error instanceof JSONRepairError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** As much of a broken settings text as can be made out. Each field begins a line, so damage in one spares the rest. */
export function legibleFields(text: string): Record<string, unknown> {
  const fields = text.split(/^\t(?=")/m).slice(1);
  const parts = [text, ...fields.map((field) => `{${field}`)].map((part) => repaired(part.replace(/\0.*/s, '')));
  return Object.fromEntries(parts.flatMap((part) => Object.entries(part ?? {})));
}

/** Removes the deepest part of `path` that exists. */
function remove(value: unknown, [step, ...rest]: readonly PropertyKey[]): boolean {
  if (step === undefined || !(value instanceof Object) || !Object.hasOwn(value, step)) return false;
  if (remove(Reflect.get(value, step), rest)) return true;
  if (Array.isArray(value)) value.splice(Number(step), 1);
  else Reflect.deleteProperty(value, step);
  return true;
}

/** Parses `fields`, dropping only what the schema rejects. The schema must accept an empty object. */
export function salvage<Value>(schema: z.ZodType<Value>, fields: object): Value {
  const left = structuredClone(fields);
  for (;;) {
    const { data, error } = schema.safeParse(left);
    if (!error) return data;
    if (!remove(left, error.issues[0]?.path ?? [])) return schema.parse({});
  }
}
