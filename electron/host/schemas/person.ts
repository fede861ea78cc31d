import { z } from 'zod';
import { flag } from './fields';

const spelling = z.object({ id: z.string(), name: z.string() });

export const person = spelling.extend({
  team: z.string().nullable().default(null),
  /** No longer offered for a new game. His figures stand. */
  retired: flag.default(false),
  /** Those who were merged into him. Each keeps the id that the journals have. */
  aliases: z.array(spelling).readonly().default([]),
  /** Only his id is left, so that he stays out of every list. */
  erased: flag.default(false),
});
export type Person = z.infer<typeof person>;
