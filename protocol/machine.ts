import { z } from 'zod';
import { PIN_DIGITS, PIN_PATTERN } from './limits';
import { flag, oneOf } from './fields';

/** Enough to know a screen again: an id can change between starts, or be −1. */
const display = z.object({ id: z.number(), label: z.string(), width: z.int(), height: z.int() });
export type Display = z.infer<typeof display>;

/** Settings that belong to this PC, and so stay out of backups. */
export const machine = z.object({
  kiosk: flag.default(false),
  startAtLogin: flag.default(false),
  sharing: flag.default(false),
  /** The address that QR codes name, for as long as this PC has it; null leaves the choice to Knobel. */
  lanAddress: z.ipv4().nullable().default(null),
  /** Where the board goes when there are two screens or more. */
  tv: z.union([oneOf(['auto', 'none']), display]).default('auto'),
  /** What the main window last showed. */
  page: oneOf(['console', 'board']).default('console'),
});
export type Machine = z.infer<typeof machine>;

export const pin = z.string().regex(PIN_PATTERN, { error: `must be ${PIN_DIGITS.min} to ${PIN_DIGITS.max} digits` });

export const hashedPin = z.object({ salt: z.hex(), hash: z.hex().length(64) });
export type HashedPin = z.infer<typeof hashedPin>;
