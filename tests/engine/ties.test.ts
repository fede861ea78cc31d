import { expect, test } from 'vitest';
import { deckels, idle, namibia, play, ranking, schocken } from './notation';

test('the later of two equal low hands loses', () => {
  const game = play(namibia('Anna', 'Ben', 'Cleo'), '115', '641', '641');
  expect(deckels(game)).toEqual({ Anna: 0, Ben: 0, Cleo: 5, bank: 12 });
});

test('later goes by throwing order, not by seat', () => {
  const table = play(idle, 'new namibia Anna Ben Cleo', 'Ben starts');
  expect(deckels(play(table, '641', '641', '115'))).toMatchObject({ Ben: 0, Cleo: 5 });
  expect(deckels(play(table, '115', '641', '641'))).toMatchObject({ Anna: 5, Cleo: 0 });
});

test.each([
  ['earlier', { Anna: 0, Ben: 2 }],
  ['fewer-throws', { Anna: 2, Ben: 0 }],
])('with `ties: %s`, a street in three against the same in one ends %j', (ties, piles) => {
  expect(deckels(play(schocken('Anna', 'Ben', { ties }), '543 in 3', '543 in 1'))).toMatchObject(piles);
});

test('in Schocken fewer throws come first, then the earlier thrower', () => {
  const game = play(schocken('Anna', 'Ben', 'Cleo'), '543', '543 in 2', '543 in 2');
  expect(ranking(game)).toEqual(['Ben', 'Cleo', 'Anna']);
});

test('fewer throws never lift a worse hand', () => {
  expect(ranking(play(schocken('Anna', 'Ben'), '543', '432 in 1'))).toEqual(['Anna', 'Ben']);
});

test('the earlier of two equal best hands is the one who pays', () => {
  const table = schocken('Anna', 'Ben', 'Cleo', { deckels: 9 });
  const game = play(table, 'Anna loses to 333', 'Cleo loses to 333', 'Ben loses to 333', '532', '543', '543');
  expect(deckels(game)).toEqual({ Anna: 3, Ben: 5, Cleo: 1, bank: 0 });
});
