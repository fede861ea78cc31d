import { z } from 'zod';
import { device } from './device';
import { diceChoice } from './dice';
import { oneOf } from './fields';
import { houseRules, type HouseRules } from './house-rules';
import { league, tab } from './league';
import { hashedPin, machine } from './machine';
import { person } from './person';
import { media, preferences } from './preferences';

export const SETTINGS_VERSION = 1;

/** What typed digits mean: a player's final hand, or a single throw. With `screen`, the host throws. */
export const entryMode = oneOf(['hands', 'throws', 'screen']);
export type EntryMode = z.infer<typeof entryMode>;

/** Every field has a default, so a file from an earlier release reads as it is. */
export const settings = z.object({
  version: z.literal(SETTINGS_VERSION).default(SETTINGS_VERSION),
  /** By table. */
  entryModes: z.record(z.string(), entryMode).default({}),
  houseRules: z.array<z.ZodType<HouseRules>>(houseRules).default([]),
  preferences: preferences.prefault({}),
  media: media.default({}),
  /** By table. */
  dice: z.record(z.string().regex(/^[1-9]\d{0,2}$/), diceChoice).default({}),
  machine: machine.prefault({}),
  pin: hashedPin.nullable().default(null),
  devices: z.array(device).default([]),
  league: league.prefault({}),
  tab: tab.nullable().default(null),
  roster: z.array(person).default([]),
});
export type Settings = z.infer<typeof settings>;

/** What stays with this PC, out of every backup. */
export function ofThisPc({ machine, pin, dice, devices }: Settings): Partial<Settings> {
  return { machine, pin, dice, devices };
}
