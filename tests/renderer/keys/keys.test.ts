import { expect, test } from 'vitest';
import { crowd, newGame } from '../../engine/notation';
import { NAMIBIA, padOnHost } from './pad-on-host';

test.each([
  ['641', { type: 'hand', dice: [6, 4, 1] }],
  ['8 641', { type: 'hand', dice: [6, 4, 1], throws: 2 }],
  ['65. 41', { type: 'hand', dice: [6, 4, 1] }],
  ['8 65- 641', { type: 'hand', dice: [6, 4, 1] }],
  ['0⏎', { type: 'cover', throws: 3 }],
  ['7 0⏎', { type: 'cover', throws: 1 }],
  ['/2 115', { type: 'result', loser: 2, dice: [1, 1, 5] }],
  ['/3 . 2 12. 15', { type: 'result', loser: 2, dice: [1, 1, 5] }],
  ['/2 444 …⏎', { type: 'result', loser: 2, dice: [4, 4, 4] }],
  ['/2 444 +', { type: 'result', loser: 2, dice: [4, 4, 4], julieTriple: true }],
  ['*⏎', { type: 'penalty', seat: 1, reason: 'dropped' }],
  ['*3⏎', { type: 'penalty', seat: 3, reason: 'dropped' }],
  ['*3 01', { type: 'penalty', seat: 3, reason: 'goats' }],
  ['*3⏎ *3+', { type: 'served', seat: 3, reason: 'dropped' }],
  ['*3⏎ *301 08 3 2', { type: 'served', seat: 3, reason: 'goats' }],
  ['641 - 01', { type: 'hand', dice: [6, 4, 1] }],
  ['03', { type: 'hum' }],
  ['061 ⏎ ⏎', { type: 'join', name: 'Player 4' }],
  ['061 ⏎ 2', { type: 'join', name: 'Player 4', seat: 2 }],
  ['062 2 +', { type: 'leave', seat: 2 }],
  ['063 2 ⏎', { type: 'rename', seat: 2, name: 'Player 4' }],
  ['064 3 1', { type: 'move', seat: 3, to: 1 }],
  ['065 2', { type: 'danger-mouse', seat: 2 }],
  ['04 +', { type: 'penalty', seat: 1, reason: 'dropped' }],
  ['07 641', { type: 'hand', dice: [6, 4, 1] }],
  ['05/ 2 12 * ⏎ 3 / ⏎ +', { type: 'adjust', deckels: [0, 12, 0], legs: [0, 1, 0], starter: 3 }],
  ['05/ 2 1111 .. 7⏎ +', { type: 'adjust', deckels: [0, 7, 0], legs: [0, 0, 0] }],
  ['09 3 2 +', { type: 'new-game', rules: 'schocken', players: ['Player 1', 'Player 2'] }],
  ['09 2 ⏎ + 7', { type: 'new-game', rules: 'knoble', players: ['Anna', 'Ben', 'Cleo'] }],
  ['111 111 532 7', { type: 'play-off', format: 'generals' }],
  ['111 111 532 9 12', { type: 'play-off', format: 'closest', number: 12 }],
  ['111 111 532 …⏎', { type: 'play-off', format: 'skip' }],
  ['111 111 532 8 421 0⏎', { type: 'play-off', format: 'skip' }],
])('by final hands, %s', async (keys, command) => {
  const { type, last } = await padOnHost(...NAMIBIA);
  await type(keys);
  expect(last()).toEqual(command);
});

test.each([
  ['542 643', { type: 'throw', dice: [6, 4, 3], keep: [] }],
  ['514 63', { type: 'throw', dice: [6, 3], keep: [1] }],
  ['514 8 632', { type: 'throw', dice: [6, 3, 2], keep: [] }],
  ['552 78 5', { type: 'throw', dice: [5], keep: [5, 5] }],
  ['664 + 15', { type: 'throw', dice: [1, 5], keep: [] }],
  ['542 ⏎', { type: 'stand' }],
  ['514 0⏎', { type: 'cover', keep: [1] }],
  ['8 641', { type: 'hand', dice: [6, 4, 1], throws: 2 }],
])('throw by throw, %s', async (keys, command) => {
  const { type, last } = await padOnHost(...NAMIBIA);
  await type(`022 ${keys}`);
  expect(last()).toEqual(command);
});

test.each([
  ['a hand, keeping its throws', '8641', '05 1 1 115 +', { type: 'hand', dice: [1, 1, 5], throws: 2 }],
  ['a throw, keeping what was kept', '022 552 78 4', '05 1 2 5 +', { type: 'throw', dice: [5], keep: [5, 5] }],
  ['a hand to a covered cup', '8641', '05 1 1 0⏎ +', { type: 'cover', throws: 2 }],
  ['a whole round', '/2115', '05 1 1 3 116 +', { type: 'result', loser: 3, dice: [1, 1, 6] }],
  ['a forfeit', '*2⏎ 641', '05 1 1 3⏎ +', { type: 'penalty', seat: 3, reason: 'dropped' }],
  ['a forfeit, keeping whose it was', '*201 641', '05 1 1 ⏎ +', { type: 'penalty', seat: 2, reason: 'dropped' }],
  ['an entry by striking it out', '*2⏎ 641', '05 1 1 * +', null],
])('the log corrects %s', async (_, entered, keys, replacement) => {
  const { type, last } = await padOnHost(...NAMIBIA);
  await type(`${entered} ${keys}`);
  expect([last().type, last().with]).toEqual(['correct', replacement]);
});

test('with ten or more players, seats are typed as two digits', async () => {
  const { type, view } = await padOnHost(newGame('namibia', ...crowd(11)));
  await type('/01 /11 115 *01⏎');
  expect([view().players[10].deckels, view().players[0].owes]).toEqual([5, ['dropped']]);
});

test('no two choices of a prompt share a key, and none begins another', async () => {
  const { type, prompt } = await padOnHost(newGame('namibia', ...crowd(12)), '1 starts');
  for (const keys of ['', '/', '*', '*01', '0', '06', '062', '09', '091']) {
    await type(keys);
    const all = prompt().choices.flatMap(({ key }) => (key === '0 Enter' ? [] : key));
    expect(all.filter((key, at) => all.some((other, place) => place !== at && other.startsWith(key)))).toEqual([]);
    if (keys) await type('-');
  }
});
