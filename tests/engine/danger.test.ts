import { expect, test } from 'vitest';
import { seatsInDanger } from '../../engine/danger';
import { namibia, play, view } from './notation';

const three = (house) => namibia('Anna', 'Ben', 'Cleo', { deckels: 17, shortBank: 'rest', ...house });
const specials = [{ dice: [4, 2, 1], name: 'Jule', deckels: 12 }];

test.each([
  ['nobody holds any', {}, '0-0-0', []],
  ['the Julie and triple could empty the bank', {}, '9-0-0', [1]],
  ['even that would leave one', {}, '8-0-0', []],
  ['a Max 6 is the dearest hand', { julieTriple: 0 }, '10-0-0', []],
  ['a Max 6 would do', { julieTriple: 0 }, '11-0-0', [1]],
  ['a special would do', { specials }, '5-0-0', [1]],
  ['a short bank pays only what it has', {}, '14-2-0', []],
  ['a pile tops up a short bank', { shortBank: 'top-up' }, '14-2-0', [1]],
  ['the bank is empty, and one pile is left', {}, '0-9-8', [2]],
  ['two piles would have to pay', {}, '15-1-1', []],
  ['either of two could take the other’s pile', { deckels: 12 }, '6-6-0', [1, 2]],
])('in danger when %s', (_, house, piles, seats) => {
  expect(seatsInDanger(view(play(three(house), `set piles ${piles}`)))).toEqual(seats);
});

test('a player who passes is in no danger this round', () => {
  expect(seatsInDanger(view(play(three(), 'set piles 12-0-0', 'pass')))).toEqual([]);
});
