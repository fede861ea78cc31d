import { z } from 'zod';
import { AT_THE_PC, call, EVERYONE, noInput, noOutput, OPERATOR_ONLY } from './call';
import { PIN_DIGITS, PIN_PATTERN } from './limits';

export interface KioskState {
  readonly on: boolean;
  /** On, and with a PIN. Without one it must stay open, or nobody could leave it. */
  readonly locked: boolean;
}

export const pin = z.string().regex(PIN_PATTERN, { error: `must be ${PIN_DIGITS.min} to ${PIN_DIGITS.max} digits` });

/** A PIN as it is tried, which may be anything. */
export const typedPin = z.string().max(64);

export const KIOSK_CALLS = {
  unlock: call(z.object({ pin: typedPin }), noOutput, AT_THE_PC),
  lock: call(noInput, noOutput, EVERYONE),
  setPin: call(z.object({ pin }), noOutput, OPERATOR_ONLY),
  /** A page stands still behind its print dialog. It says so first, or a kiosk would take it for hung. */
  beginPrint: call(noInput, noOutput, OPERATOR_ONLY),
  endPrint: call(noInput, noOutput, AT_THE_PC),
};
