import { z } from 'zod';
import { AT_THE_PC, call, EVERYONE, noInput, noOutput, OPERATOR_ONLY } from './call';
import { PIN_DIGITS, PIN_PATTERN } from './limits';

export interface KioskState {
  readonly on: boolean;
  /** On, and a PIN is set. Without a PIN it stays unlocked, or nobody could leave kiosk mode. */
  readonly locked: boolean;
}

export const pin = z.string().regex(PIN_PATTERN, { error: `must be ${PIN_DIGITS.min} to ${PIN_DIGITS.max} digits` });

/** A PIN attempt, which may be any text. */
export const typedPin = z.string().max(64);

export const KIOSK_CALLS = {
  unlock: call(z.object({ pin: typedPin }), noOutput, AT_THE_PC),
  lock: call(noInput, noOutput, EVERYONE),
  setPin: call(z.object({ pin }), noOutput, OPERATOR_ONLY),
  /** A print dialog blocks the page. This call stops the kiosk from treating that as a hang. */
  beginPrint: call(noInput, noOutput, OPERATOR_ONLY),
  endPrint: call(noInput, noOutput, AT_THE_PC),
};
