import { expect, test } from 'vitest';
import { deckels, knoble, legs, namibia, play, toPlay } from './notation';

const four = namibia('Anna', 'Ben', 'Cleo', 'Dirk');

test('under a triple, a Julie passes 8 to the second-lowest, who starts', () => {
  const game = play(four, '444', '221', '653', '532');
  expect(deckels(game)).toEqual({ Anna: 0, Ben: 0, Cleo: 0, Dirk: 8, bank: 9 });
  expect(toPlay(game)).toBe('Dirk');
});

test('of two Julies the earlier receives', () => {
  expect(deckels(play(four, '444', '221', '653', '221'))).toMatchObject({ Ben: 8, Dirk: 0 });
});

test.each([
  ['a Max tops the triple', ['444', '221', '113', '532'], 3],
  ['the best is only a street', ['654', '221', '653', '532'], 2],
  ['the lowest is no Julie', ['444', '322', '653', '532'], 3],
])('the lowest pays as usual where %s', (_, steps, due) => {
  expect(deckels(play(four, ...steps))).toEqual({ Anna: 0, Ben: due, Cleo: 0, Dirk: 0, bank: 17 - due });
});

test('an Aus comes first', () => {
  expect(legs(play(four, '444', '221', '111', '532'))).toEqual({ Anna: 0, Ben: 1, Cleo: 0, Dirk: 0 });
});

test.each([
  [{}, { Ben: 3, Cleo: 0 }],
  [{ julieTriple: 1 }, { Ben: 0, Cleo: 1 }],
  [{ julieTriple: 5 }, { Ben: 0, Cleo: 5 }],
])('the switch sets the number, and Knoble has it off: %j leaves %j', (house, piles) => {
  expect(deckels(play(knoble('Anna', 'Ben', 'Cleo', house), '444', '221', '532'))).toMatchObject(piles);
});

test("with the bank empty, the triple's owner pays", () => {
  const table = play(namibia('Anna', 'Ben', 'Cleo'), 'Cleo loses to 116', 'Ben loses to 115', 'Anna loses to 116');
  expect(deckels(play(table, '444', '221', '532'))).toEqual({ Anna: 0, Ben: 5, Cleo: 12, bank: 0 });
});

test("of two players the triple's owner receives, and the Julie's owner pays", () => {
  expect(deckels(play(namibia('Anna', 'Ben'), '444', '221'))).toEqual({ Anna: 8, Ben: 0, bank: 9 });
  const empty = play(namibia('Anna', 'Ben'), 'Ben loses to 116', 'Ben loses to 116', 'Anna loses to 115');
  expect(deckels(play(empty, '444', '221'))).toEqual({ Anna: 13, Ben: 4, bank: 0 });
});
