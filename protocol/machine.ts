import { z } from 'zod';
import type { KeptBackup } from './backup';
import { call, noInput, noOutput, OPERATOR_ONLY, returns } from './call';
import { changesTo, flag, oneOf } from './fields';

/** Identifies a screen by more than its id, which can change between starts or be −1. */
const display = z.object({ id: z.number(), label: z.string(), width: z.int(), height: z.int() });
export type Display = z.infer<typeof display>;

/** Settings that belong to this PC, and so stay out of backups. */
export const machine = z.object({
  kiosk: flag.default(false),
  startAtLogin: flag.default(false),
  sharing: flag.default(false),
  /** The address used in QR codes while this PC has it. With null, Knobel chooses. */
  lanAddress: z.ipv4().nullable().default(null),
  /** Where the board goes when there are two screens or more. */
  tv: z.union([oneOf(['auto', 'none']), display]).default('auto'),
  /** What the main window last showed. */
  page: oneOf(['console', 'board']).default('console'),
});
export type Machine = z.infer<typeof machine>;

export interface MachineView {
  readonly machine: Machine;
  readonly hasPin: boolean;
  /** Null outside the desktop app. */
  readonly displays: readonly Display[] | null;
  readonly backups: readonly KeptBackup[];
  readonly secondFolder: string | null;
  readonly data: string;
}

export const MACHINE_CALLS = {
  machine: call(noInput, returns<MachineView>(), OPERATOR_ONLY),
  setMachine: call(changesTo(machine), noOutput, OPERATOR_ONLY),
  /** Opens the desktop's own dialog. Null if it was cancelled, and outside the desktop app. */
  pickFolder: call(noInput, returns<{ folder: string | null }>(), OPERATOR_ONLY),
  readLog: call(noInput, returns<{ text: string }>(), OPERATOR_ONLY),
};
