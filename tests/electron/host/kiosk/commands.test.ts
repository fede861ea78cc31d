import { expect, test, vi } from 'vitest';
import { commandOf } from '../../../engine/notation';
import { post } from '../../client';
import { Pub, START, WHOLE_GAME } from '../../pub';
import { served } from '../../server/served';
import { lockKiosk, PIN } from './locked';

const NEEDS_PIN = { code: 'forbidden', why: 'pin' };
const CORRECTION = { type: 'correct', replaces: 4, with: commandOf('1 loses to 111') };

function lockedAfter(...steps) {
  const pub = new Pub().play(...steps);
  lockKiosk(pub);
  return pub;
}

test.each([
  ['abandoning a game', [...START, '641'], 'new knoble Dirk Esi'],
  ['ending one by emptying the table', [...START, '1 leaves'], '1 leaves'],
  [
    'ending one by a correction',
    ['new namibia Anna Ben', '1 starts', 'cocked'],
    { type: 'correct', replaces: 3, with: commandOf('1 leaves') },
  ],
  ['undoing one down to nothing', [...START, 'undo'], 'undo'],
  ['renaming its loser', WHOLE_GAME, { type: 'rename', seat: 2, name: 'Zed' }],
  ['undoing an ending that was redone', [...WHOLE_GAME, 'undo', 'redo'], 'undo'],
  ['correcting a finished game', WHOLE_GAME, CORRECTION],
  ['undoing the correction of one', [...WHOLE_GAME, { ...CORRECTION, with: commandOf('2 loses to 111') }], 'undo'],
  ['reopening one after undoing its rematch', [...WHOLE_GAME, 'rematch', 'undo'], 'undo'],
])('%s needs the PIN', (_, before, step) => {
  const pub = lockedAfter(...before);
  const { rev } = pub.view;
  expect(pub.send(step)).toEqual(NEEDS_PIN);
  expect(pub.view.rev).toBe(rev);
});

test.each([
  ['a first game, and taking it back', [], ['new knoble Dirk Esi', 'undo']],
  [
    'scoring, undo and a correction',
    START,
    ['641', 'undo', '532', { type: 'correct', replaces: 5, with: commandOf('654') }],
  ],
  [
    'all that follows a game',
    WHOLE_GAME,
    ['1 owes goats', 'bought', 'undo', '3 leaves', 'rematch', 'undo', 'new knoble Dirk Esi'],
  ],
  ['an undo just after the end', WHOLE_GAME, ['1 owes goats', 'undo', 'undo']],
])('%s stays open', (_, before, steps) => {
  const pub = lockedAfter(...before);
  expect(steps.map((step) => pub.send(step).code)).toEqual(steps.map(() => undefined));
});

test('two minutes after a game, or after a restart, its end can no longer be undone', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const pub = lockedAfter(...WHOLE_GAME);
  vi.advanceTimersByTime(120_000);
  expect(pub.send('undo')).toEqual(NEEDS_PIN);
  expect(
    lockedAfter(...WHOLE_GAME)
      .restart()
      .send('undo'),
  ).toEqual(NEEDS_PIN);
});

test('over HTTP, even from this machine, the PIN goes in a header', async () => {
  const server = await served(...START);
  lockKiosk(server.pub);
  const abandon = async (headers) => {
    const { status, body } = await post(server, 'new knoble Dirk Esi', { headers });
    return [status, body.error?.message];
  };
  expect(await abandon({})).toEqual([403, expect.stringContaining('needs the organiser’s PIN')]);
  expect(await abandon({ 'Knobel-Pin': '0000' })).toEqual([403, 'That is not the PIN.']);
  expect(await abandon({ 'Knobel-Pin': PIN })).toEqual([200, undefined]);
});

test('a page’s PIN for one command opens nothing else', () => {
  const pub = new Pub().play(...START);
  const { call } = lockKiosk(pub);
  const abandon = (pin) => call('command', { table: 1, command: commandOf('new knoble Dirk Esi'), pin }).why;
  expect([abandon('0000'), abandon(PIN), abandon(undefined)]).toEqual(['wrong-pin', undefined, 'pin']);
});
