import { expect, test } from 'vitest';
import { deckels, hands, knoble, play, refused, seats, toPlay, view } from './notation';

const table = knoble('Anna', 'Ben', 'Cleo');

test('a renamed player keeps his pile and his hand', () => {
  const game = play(table, 'Ben loses to 115', '641', 'Ben becomes Bea');
  expect([deckels(game).Bea, hands(game).Bea]).toEqual([5, '641']);
});

test('a new name must be free, though its owner may change its letter case', () => {
  expect(refused(table, 'Ben becomes anna')).toBe('name-taken');
  expect(seats(play(table, 'Ben becomes BEN'))).toEqual(['Anna', 'BEN', 'Cleo']);
});

test('a player changes seats with his pile, and still starts', () => {
  const game = play(table, 'Anna loses to 115', 'Anna moves to 2');
  expect([seats(game), deckels(game).Anna, toPlay(game)]).toEqual([['Ben', 'Anna', 'Cleo'], 5, 'Anna']);
  expect(toPlay(play(game, '641'))).toBe('Cleo');
});

test('but not in the middle of a round, nor to a seat that is not there', () => {
  expect(refused(table, '641', 'Ben moves to 3')).toBe('cannot-join');
  expect(refused(table, 'Ben moves to 4')).toBe('no-such-seat');
});

test.each([
  [[], 2],
  [['Ben moves to 3'], 3],
  [['Anna leaves'], 1],
  [['Anna loses to 111', 'Anna loses to 111', 'rematch'], 2],
  [['Ben leaves'], null],
  [[{ type: 'danger-mouse', seat: null }], null],
])('after %j, Danger Mouse is in seat %s', (steps, seat) => {
  expect(view(play(table, 'Ben minds the bank', ...steps)).dangerMouse).toBe(seat);
});
