import { z } from 'zod';
import type { CommandOf, Dice, Faces } from '../engine/types';
import { call, noInput, noOutput, OPERATOR_ONLY, returns, SCORERS } from './call';
import type { Failure } from './failure';
import { flag, oneOf, table, whole } from './fields';
import { BAUD, USUAL_BAUD } from './limits';

/** The serial port that a table reads dice from. */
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

export type DiceCommand = CommandOf<'roll-off' | 'throw'>;

export const cameraFault = oneOf(['camera-missing', 'camera-busy', 'camera-denied', 'camera-failed']);
export type CameraFault = z.infer<typeof cameraFault>;

export interface DiceFault {
  readonly code:
    ('no-module' | 'missing' | 'busy' | 'denied' | 'unplugged' | 'silent' | 'failed') | CameraFault | 'no-page';
  /** The port, or the camera's name. */
  readonly path: string;
  readonly detail: string;
}

/** Something that the operator should see, for a few seconds. */
export type DiceRemark =
  | { readonly kind: 'refused'; readonly dice: Faces; readonly failure: Failure }
  | { readonly kind: 'incomplete'; readonly dice: Faces }
  | { readonly kind: 'unanswered'; readonly dice: Faces }
  | { readonly kind: 'miscounted'; readonly dice: Faces }
  | { readonly kind: 'cleared'; readonly name: string }
  | { readonly kind: 'turned' }
  | { readonly kind: 'not-entered'; readonly failure: Failure }
  | { readonly kind: 'misread'; readonly line: string }
  | { readonly kind: 'fault'; readonly fault: DiceFault }
  | { readonly kind: 'crooked' }
  | { readonly kind: 'reset' };

/** Why a reading may not be a throw of the player at the cup. */
export type Doubt =
  /** `kept`: the dice that didn't move differ from those set aside. `turned`: sixes may have been turned by hand. */
  | { readonly kind: 'again' | 'unnamed' | 'handled' | 'knocked' | 'kept' | 'turned' }
  /** `overtaken`: the camera's last reading was still waiting. `generals`: only a final hand counts. */
  | { readonly kind: 'unsure' | 'put-back' | 'overtaken' | 'generals' }
  /** The player never stood on `hand`. `mayBeHis` is false if the rules would refuse these dice as his throw. */
  | { readonly kind: 'next-player'; readonly dice: Faces; readonly hand: Dice; readonly mayBeHis: boolean };

/** What the screens know of their table's device. */
export interface DiceStatus {
  readonly connected: boolean;
  readonly fault: DiceFault | null;
  readonly paused: boolean;
  /** The dice read so far, when a throw arrives one die at a time. */
  readonly gathered: Faces;
  /** A reading that waits for Enter. */
  readonly waiting: DiceCommand | null;
  /** Why the reading needs confirming; null if only because `confirm` is on. */
  readonly doubt: Doubt | null;
  readonly remark: DiceRemark | null;
}

/** A line in the serial monitor, and how it was interpreted. */
export interface MonitorLine {
  readonly text: string;
  /** Set instead of a line when these dice have been still for long enough. */
  readonly settled?: Faces;
  readonly made:
    | ('cocked' | 'alive' | 'hello' | 'boot' | 'misread' | 'other' | 'die-name' | 'end-of-die')
    | ('shaking' | 'settled' | 'motion' | 'handling' | 'crooked' | 'placed')
    | ('throw' | 'gathering' | 'waiting' | 'refused')
    | ('in-motion' | 'not-rolled' | 'void' | 'repeat' | 'too-long' | 'cut-off' | 'paused');
}

export interface Port {
  readonly path: string;
  readonly maker: string | null;
  readonly serialNumber: string | null;
  /** Its USB chip is one that home-made dice are built with. */
  readonly likely: boolean;
}

/** A chosen device, as the operator sees it. */
export interface DeviceView {
  readonly table: number;
  readonly choice: DiceChoice;
  readonly status: DiceStatus;
  readonly monitor: readonly MonitorLine[];
}

/** Hides faults from the network, because they name the port. */
export function publicStatus(status: DiceStatus | null): DiceStatus | null {
  if (!status) return null;
  const { connected, paused, gathered, waiting, doubt, remark } = status;
  return { connected, paused, gathered, waiting, doubt, fault: null, remark: remark?.kind === 'fault' ? null : remark };
}

export const DICE_CALLS = {
  dicePorts: call(noInput, returns<{ ports: readonly Port[] }>(), OPERATOR_ONLY),
  diceDevices: call(noInput, returns<{ devices: readonly DeviceView[] }>(), OPERATOR_ONLY),
  setDice: call(z.object({ table, choice: diceChoice.nullable() }), noOutput, OPERATOR_ONLY),
  pauseDice: call(z.object({ table, paused: flag }), noOutput, SCORERS),
  discardReading: call(z.object({ table }), noOutput, SCORERS),
};
