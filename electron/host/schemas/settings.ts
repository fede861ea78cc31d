import { z } from 'zod';
import { oneOf } from './fields';

export const SETTINGS_VERSION = 1;

/** What typed digits mean: a player's final hand, or a single throw. */
export const entryMode = oneOf(['hands', 'throws']);
export type EntryMode = z.infer<typeof entryMode>;

const person = z.object({ id: z.string(), name: z.string() });
export type Person = z.infer<typeof person>;

/** Every field has a default, so a file from an earlier release reads as it is. */
export const settings = z.object({
  version: z.literal(SETTINGS_VERSION).default(SETTINGS_VERSION),
  /** By table. */
  entryModes: z.record(z.string(), entryMode).default({}),
  roster: z.array(person).default([]),
});
export type Settings = z.infer<typeof settings>;
