import { expect, test } from 'vitest';
import { oddsAtCup } from '../../engine/odds/at-cup';
import { fraction } from '../../engine/odds/chance';
import { idle, knoble, namibia, newGame, play, schocken, view } from './notation';

const TABLE = ['Anna', 'Ben', 'Cleo'];

const odds = (game, ...steps) => oddsAtCup(view(play(game, ...steps)));
const safe = (...story) => fraction(odds(...story).safe);
const beatsBest = (...story) => fraction(odds(...story).beatsBest);

test('there are no odds outside a round and its opening', () => {
  expect(odds(idle, newGame('namibia', ...TABLE))).toBeNull();
  expect(odds(namibia(...TABLE), '111', '111', '641', 'play-off dots')).toBeNull();
  expect(odds(namibia(...TABLE, { legs: 1 }), '111', '641', '532')).toBeNull();
});

test('there is nothing to beat until another hand lies open', () => {
  const nothing = { safe: null, beatsBest: null };
  expect(odds(namibia(...TABLE))).toEqual(nothing);
  expect(odds(namibia(...TABLE), 'cover')).toEqual(nothing);
});

test('being safe and being best each have their own odds', () => {
  expect(odds(namibia(...TABLE), '611 in 1', '221')).toEqual({
    safe: { times: 71, outOf: 72 },
    beatsBest: { times: 1, outOf: 216 },
  });
});

test('under a triple only a better hand or a Julie is safe, and against a lone Julie anything but a triple', () => {
  expect(safe(namibia(...TABLE), '555 in 1', '221')).toBe('5/54');
  expect(safe(namibia('Anna', 'Ben'), '221 in 1')).toBe('26/27');
});

test('dice set aside stay out', () => {
  expect(beatsBest(schocken(...TABLE), '611', 'throw 411', 'throw 3')).toBe('1/6');
});

test('turned sixes must be thrown on', () => {
  expect(beatsBest(schocken(...TABLE), '411 in 2', 'throw 666', 'turn')).toBe('1/2');
});

test('a hand that will do is certain, unless its owner must beat a better one', () => {
  expect(safe(schocken(...TABLE), '611 in 2', '221', 'throw 532')).toBe('1/1');
  expect(safe(knoble(...TABLE), '611 in 2', '221', 'throw 532')).toBe('71/72');
});

test('an equal hand will do only in fewer throws, and only where that wins a tie', () => {
  expect(beatsBest(schocken(...TABLE), '611 in 2', 'throw 611')).toBe('1/1');
  expect(beatsBest(namibia(...TABLE), '611 in 2', 'throw 611')).toBe('1/6');
});

test('the earlier thrower wins a tie when his cup is lifted, wherever he sits', () => {
  const cleoStarts = play(idle, newGame('namibia', ...TABLE, { lateTurn: false }), 'Cleo starts');
  expect(beatsBest(cleoStarts, 'cover', '611', '221')).toBe('1/54');
});

test('an equal Aus is no win where it leads to a play-off', () => {
  const lifting = ['cover', '111', '221'];
  expect(beatsBest(namibia(...TABLE, { lateTurn: false, playOff: false }), ...lifting)).toBe('1/216');
  expect(beatsBest(namibia(...TABLE), ...lifting)).toBe('0/1');
});

test('a late turn may earn another', () => {
  // The starter wins a tie, so 1-1 or 6-1 will do, and so will 6-6 and then a 1 or a 6: 3/36 + 2/216.
  expect(beatsBest(namibia(...TABLE), '664 in 1', '611', '221')).toBe('5/54');
});

test('a special is beaten only by what stands above it', () => {
  const specials = [{ dice: [4, 2, 1], name: 'Jule', deckels: 7 }];
  expect(beatsBest(schocken(...TABLE, { specials }), '421 in 1')).toBe('1/216');
});
