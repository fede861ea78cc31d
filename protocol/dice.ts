import { z } from 'zod';
import { BAUD, USUAL_BAUD } from './limits';
import { flag, whole } from './fields';

/** The port that feeds a table. */
export const diceChoice = z.object({
  path: z
    .string()
    .trim()
    .regex(/^[^\p{Cc}]{1,255}$/u, { error: 'must be the name of a port, such as COM3 or /dev/ttyUSB0' }),
  baud: whole(BAUD.min, BAUD.max).default(USUAL_BAUD),
  /** Finds the device again when its path changes. */
  serialNumber: z.string().nullable().default(null),
  /** Each reading waits for Enter. */
  confirm: flag.default(false),
});
export type DiceChoice = z.infer<typeof diceChoice>;
