import { expect, test } from 'vitest';
import { commandOf, namibia, refused } from './notation';

test.each([
  ['new knoble Anna Ben', { type: 'new-game', rules: 'knoble', players: ['Anna', 'Ben'] }],
  ['roll 5', { type: 'roll-off', die: 5 }],
  ['Ben starts', { type: 'starter', seat: 2 }],
  ['641', { type: 'hand', dice: [6, 4, 1] }],
  ['641 in 2', { type: 'hand', dice: [6, 4, 1], throws: 2 }],
  ['throw 15', { type: 'throw', dice: [1, 5] }],
  ['keep 55 throw 5', { type: 'throw', keep: [5, 5], dice: [5] }],
  ['keep none cover', { type: 'cover', keep: [] }],
  ['cover in 2', { type: 'cover', throws: 2 }],
  ['Ben loses to 115', { type: 'result', loser: 2, dice: [1, 1, 5] }],
  ['2 loses to 444 from Anna by a Julie', { type: 'result', loser: 2, dice: [4, 4, 4], winner: 1, julieTriple: true }],
  ['play-off closest 10', { type: 'play-off', format: 'closest', number: 10 }],
  ['Dirk joins at 2', { type: 'join', name: 'Dirk', seat: 2 }],
  ['12 leaves', { type: 'leave', seat: 12 }],
  ['Anna owes red-die', { type: 'penalty', seat: 1, reason: 'red-die' }],
  ['Anna served red-die', { type: 'served', seat: 1, reason: 'red-die' }],
  ['undo', { type: 'undo' }],
])('"%s" reads as a command', (text, command) => {
  expect(commandOf(text, ['Anna', 'Ben'])).toStrictEqual(command);
});

test('a slip in a test fails it, rather than passing for a refusal', () => {
  expect(() => refused(namibia('Anna', 'Ben'), 'thorw 641')).toThrow('not in the notation');
  expect(() => refused(namibia('Anna', 'Ben'), 'Bne leaves')).toThrow('not at the table');
  expect(() => refused(namibia('Anna', 'Ben'), 'stand', 'turn')).toThrow('was refused');
});
