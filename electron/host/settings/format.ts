import { z } from 'zod';
import { cameraSetup } from '../../../protocol/camera';
import { diceChoice } from '../../../protocol/dice';
import { houseRules, type HouseRules } from '../../../protocol/house-rules';
import { machine } from '../../../protocol/machine';
import { onAir } from '../../../protocol/on-air';
import { bestHands } from '../../../protocol/practice';
import { league } from '../../../protocol/records';
import { entryMode, media, preferences } from '../../../protocol/venue';
import { hashedPin } from '../kiosk/pin';
import { tab } from '../records/format';
import { person } from '../roster/format';
import { device } from '../sharing/format';

export const SETTINGS_VERSION = 2;

/** Every field has a default, so a file from an earlier release reads as it is. */
export const settingsSchema = z.object({
  version: z
    .int()
    .min(1)
    .max(SETTINGS_VERSION)
    .optional()
    .transform(() => SETTINGS_VERSION),
  /** Counts the writes, so that an older file is told from a newer without the clock. */
  saves: z.int().min(0).default(0),
  /** By table. */
  entryModes: z.record(z.string(), entryMode).default({}),
  houseRules: z.array<z.ZodType<HouseRules>>(houseRules).default([]),
  preferences: preferences.prefault({}),
  media: media.default({}),
  onAir: onAir.prefault({}),
  /** By table. */
  dice: z.record(z.string().regex(/^[1-9]\d{0,2}$/), diceChoice).default({}),
  camera: cameraSetup.nullable().default(null),
  machine: machine.prefault({}),
  pin: hashedPin.nullable().default(null),
  devices: z.array(device).default([]),
  /** Where the daily backups are copied to. */
  secondFolder: z.string().nullable().default(null),
  league: league.prefault({}),
  tab: tab.nullable().default(null),
  bestHands: bestHands.nullable().default(null),
  /** The club's book has been begun, so its absence is a loss. */
  hasBook: z.boolean().default(false),
  roster: z.array(person).default([]),
});
export type Settings = z.infer<typeof settingsSchema>;

/** The settings that belong to this PC, and are left out of backups. */
export function ofThisPc({ saves, machine, pin, dice, camera, devices, secondFolder }: Settings): Partial<Settings> {
  return { saves, machine, pin, dice, camera, devices, secondFolder };
}
