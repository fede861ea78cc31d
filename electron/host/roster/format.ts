import { z } from 'zod';
import { flag } from '../../../protocol/fields';
import { isStandIn } from '../../../text/languages';

const details = z.object({
  team: z.string().nullable().default(null),
  /** Not offered for new games, but still in the statistics. */
  retired: flag.default(false),
});
export type Details = z.infer<typeof details>;

/** A name, with the id that the journals have for the games played under it. */
const spelling = z.object({
  id: z.string(),
  name: z.string(),
  /** The details from before a merge, restored on separating. */
  own: details.optional(),
  /** A table then shows the person's name as the roster has it, whatever was typed there. */
  renamed: flag.optional(),
});
export type Spelling = z.infer<typeof spelling>;

const stored = spelling.extend({
  ...details.shape,
  /** For the caller. */
  sayAs: z.string().nullable().optional(),
  /** The names that were merged into this person. */
  aliases: z.array(spelling).readonly().default([]),
  /** Only the id is left, to keep the person out of every list. */
  erased: flag.default(false),
});
export type Person = z.infer<typeof stored>;

/** The same person with `alias` as the main name. Each name keeps its id, and so its games. */
export function goingBy({ team, retired, aliases, erased, sayAs: _, ...first }: Person, alias: Spelling): Person {
  return { ...alias, team, retired, aliases: aliases.map((each) => (each === alias ? first : each)), erased };
}

/** Older data may have a regular merged into a stand-in. Put the real name first, so that it stays in the lists. */
export const person = stored.overwrite((read) => {
  const real = isStandIn(read.name) && read.aliases.find(({ name }) => !isStandIn(name));
  return real ? goingBy(read, real) : read;
});
