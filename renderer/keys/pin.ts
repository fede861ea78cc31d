import { PIN_DIGITS } from '../../protocol/limits';
import { range } from '../../engine/list';
import type { Action, Dialog } from './prompt';

/** Takes the PIN from the pad, so that it can be typed with Num Lock off, or tapped. */
export function pinDialog(submit: (pin: string) => Action, pin = ''): Dialog {
  return ({ text }) => ({
    title: text.machine.askPin,
    detail: '•'.repeat(pin.length) || text.failure({ code: 'forbidden', why: 'pin' }),
    expires: true,
    keepsOpen: true,
    choices: [
      ...range(0, 9).map((digit) => ({
        key: String(digit),
        label: '',
        digit: true,
        action: { open: pinDialog(submit, `${pin}${digit}`.slice(0, PIN_DIGITS.max)) },
      })),
      ...(pin ? [{ key: 'Enter', label: text.machine.unlock, action: submit(pin), main: true }] : []),
    ],
  });
}
