import { expect, test } from 'vitest';
import { commandOf } from '../../../engine/notation';
import { league } from '../records/nights';
import { Pub, START, WHOLE_GAME } from '../../pub';
import { lockKiosk, PIN } from './locked';

const NEEDS_PIN = { code: 'forbidden', why: 'pin' };
const RENAME = { type: 'rename', seat: 2, name: 'Zed' };
const LOSES_TWICE = ['2 loses to 111', '2 loses to 111'];

/** Plays a game to its end in a locked kiosk, and undoes that end. */
function reopened(steps = WHOLE_GAME) {
  const pub = new Pub();
  const { call } = lockKiosk(pub);
  return { pub: pub.play(...steps, 'undo'), call };
}

test.each([
  ['renaming the loser', [], RENAME],
  ['his leaving', [], '2 leaves'],
  ['a newcomer', [], 'Zed joins'],
  ['moving him', [], { type: 'move', seat: 2, to: 1 }],
  ['a correction that renames him', [], { type: 'correct', replaces: 3, with: RENAME }],
  ['renaming him after undoing further', ['undo', 'undo'], RENAME],
  ['renaming him after playing on', ['cocked'], RENAME],
])('once a game’s end is undone, %s needs the PIN, after a restart too', (_, before, step) => {
  const pub = reopened().pub.play(...before);
  expect([pub.send(step), pub.restart().send(step)]).toEqual([NEEDS_PIN, NEEDS_PIN]);
});

test('so does giving the seat back to whoever had it earlier in the game', () => {
  const { pub } = reopened([...START, RENAME, ...LOSES_TWICE]);
  expect(pub.send({ type: 'correct', replaces: 3, with: null })).toEqual(NEEDS_PIN);
  expect(pub.play('undo').send('undo')).toEqual(NEEDS_PIN);
});

test('so does redoing a change of seats', () => {
  const { pub, call } = reopened();
  for (const command of [RENAME, commandOf('undo')]) call('command', { table: 1, command, pin: PIN });
  expect(pub.send('redo')).toEqual(NEEDS_PIN);
});

test('with the PIN the seat is handed over, and the game ends without it', async () => {
  const { pub, call } = reopened();
  call('command', { table: 1, command: RENAME, pin: PIN });
  expect(await league(pub.play('2 loses to 111'))).toContain('Zed 1/1');
});

test('a slip in the last entry is put right without it, and the next game’s seats are open', async () => {
  const { pub } = reopened();
  pub.play('Anna loses to 111', 'Anna loses to 111', 'rematch', RENAME, 'Dirk joins');
  expect(await league(pub)).toContain('Anna 1/1');
});
