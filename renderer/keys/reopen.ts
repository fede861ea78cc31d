import type { Dialog, Sending } from './prompt';

/** Asks before a game of an earlier night is changed. */
export function reopenDialog(night: string, sending: Sending): Dialog {
  return ({ text: { mending, history } }) => ({
    title: mending.askReopen(history.dates.day(night)),
    detail: mending.reopenEffect,
    question: true,
    expires: true,
    outlastsUndo: true,
    choices: [{ key: '+', label: mending.reopen, action: { ...sending, reopens: true, guarded: true } }],
  });
}
