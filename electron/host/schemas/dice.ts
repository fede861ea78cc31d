import { z } from 'zod';
import { flag, whole } from './fields';

export const USUAL_BAUD = 115_200;

/** The port that feeds a table. */
export const diceChoice = z.object({
  path: z
    .string()
    .trim()
    .regex(/^[^\p{Cc}]{1,255}$/u, { error: 'must be the name of a port, such as COM3 or /dev/ttyUSB0' }),
  baud: whole(300, 4_000_000).default(USUAL_BAUD),
  /** Finds the device again when its path changes. */
  serialNumber: z.string().nullable().default(null),
  /** Each reading waits for Enter. */
  confirm: flag.default(false),
});
export type DiceChoice = z.infer<typeof diceChoice>;
