import { z } from 'zod';
import { flag } from '../../../protocol/fields';
import { isStandIn } from '../../../text/languages';

const details = z.object({
  team: z.string().nullable().default(null),
  /** No longer offered for a new game. His figures stand. */
  retired: flag.default(false),
});
export type Details = z.infer<typeof details>;

/** A name, with the id that the journals have for the games played under it. */
const spelling = z.object({
  id: z.string(),
  name: z.string(),
  /** What it brought to a merge, and has again once it is separated. */
  own: details.optional(),
  /** A table then shows the person's name as the roster has it, whatever was typed there. */
  renamed: flag.optional(),
});
export type Spelling = z.infer<typeof spelling>;

const stored = spelling.extend({
  ...details.shape,
  /** Those who were merged into him. */
  aliases: z.array(spelling).readonly().default([]),
  /** Only his id is left, so that he stays out of every list. */
  erased: flag.default(false),
});
export type Person = z.infer<typeof stored>;

/** The same person, going by one of his other spellings. Each name keeps its id, and so its games. */
export function goingBy({ team, retired, aliases, erased, ...first }: Person, alias: Spelling): Person {
  return { ...alias, team, retired, aliases: aliases.map((each) => (each === alias ? first : each)), erased };
}

/** A regular could once be merged into a stand-in, and must not drop out of the lists with it. */
export const person = stored.overwrite((read) => {
  const real = isStandIn(read.name) && read.aliases.find(({ name }) => !isStandIn(name));
  return real ? goingBy(read, real) : read;
});
