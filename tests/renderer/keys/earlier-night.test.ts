import { expect, test } from 'vitest';
import { clockAt } from '../../electron/host/records/nights';
import { lockKiosk, PIN } from '../../electron/host/kiosk/locked';
import { NAMIBIA, padOnHost } from './pad-on-host';

const GAME = [...NAMIBIA, '2 loses to 111', '2 loses to 111'];
const QUESTION = 'Reopen the game of Friday, 6 March 2026?';

async function aWeekAfter(...steps) {
  clockAt('2026-03-07T01:00');
  const table = await padOnHost(...steps);
  clockAt('2026-03-13T21:00');
  return table;
}

test('undo asks before it reopens an earlier night, and only + says yes', async () => {
  const { type, view, prompt } = await aWeekAfter(...GAME, 'rematch');
  await type('--');
  for (const keys of ['-', '--', '-', '⏎', '1']) {
    await type(keys);
    expect([prompt().title, view().phase]).toEqual([QUESTION, 'over']);
  }
  await type('+');
  expect(view().phase).toBe('round');
  await type('-');
  expect(view().undo.command.type).toBe('starter');
});

test('backing out leaves the game as it was', async () => {
  const { type, view, pad } = await aWeekAfter(...GAME);
  await type('-');
  await type('.');
  expect([pad.dialogs, view().rev]).toEqual([[], 4]);
});

test('tonight’s game is reopened unasked, after midnight too', async () => {
  clockAt('2026-03-06T23:00');
  const { type, view } = await padOnHost(...GAME);
  clockAt('2026-03-07T01:00');
  await type('-');
  expect(view().phase).toBe('round');
});

test('in the kiosk the question comes once, and then the PIN', async () => {
  const { type, view, host, prompt } = await aWeekAfter(...GAME, 'rematch', 'undo');
  lockKiosk({ host });
  await type('-');
  expect(prompt().title).toBe(QUESTION);
  await type('+');
  await type(`${PIN}⏎`);
  expect(view().phase).toBe('round');
});
