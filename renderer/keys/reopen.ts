import type { Dialog, Sending } from './prompt';

export function reopenDialog(night: string, sending: Sending): Dialog {
  return ({ text: { corrections, history } }) => ({
    title: corrections.askReopen(history.dates.day(night)),
    detail: corrections.reopenEffect,
    question: true,
    expires: true,
    outlastsUndo: true,
    choices: [{ key: '+', label: corrections.reopen, action: { ...sending, reopens: true, guarded: true } }],
  });
}
