import { expect, test } from 'vitest';
import { hands, knoble, limit, namibia, play, ranking, refused, schocken, toPlay } from './notation';

const THIRD_THROW_OF_SIXES = ['throw 432', 'throw 542', 'throw 661'];

test.each([
  ['always', 1, true],
  ['always', 2, true],
  ['always', 3, true],
  ['third', 1, false],
  ['third', 2, false],
  ['third', 3, true],
  ['never', 1, false],
  ['never', 2, false],
  ['never', 3, false],
])('with `bonusThrow: %s`, sixes at a limit of %i may be turned: %s', (bonusThrow, throws, mayTurn) => {
  const table = namibia('Anna', 'Ben', 'Cleo', { bonusThrow });
  const game = play(table, `532 in ${throws}`, ...THIRD_THROW_OF_SIXES.slice(-throws));
  expect(toPlay(game)).toBe(mayTurn ? 'Ben' : 'Cleo');
  expect(refused(game, 'turn')).toBe(mayTurn ? null : 'cannot-turn');
});

test("Namibia's starter earns one after his third throw, and the limit stays three", () => {
  const game = play(namibia('Anna', 'Ben'), ...THIRD_THROW_OF_SIXES, 'turn', 'throw 4');
  expect(hands(game)).toEqual({ Anna: '411', Ben: null });
  expect(limit(game)).toBe(3);
});

test("Knoble's is left with his sixes", () => {
  const game = play(knoble('Anna', 'Ben'), ...THIRD_THROW_OF_SIXES);
  expect(hands(game)).toEqual({ Anna: '661', Ben: null });
  expect(toPlay(game)).toBe('Ben');
});

test('it comes only by turning, and may be declined', () => {
  const game = play(namibia('Anna', 'Ben', 'Cleo'), '532', ...THIRD_THROW_OF_SIXES);
  expect(refused(game, 'throw 65')).toBe('no-throw-left');
  expect(hands(play(game, 'stand')).Ben).toBe('661');
});

test('sixes in a bonus throw may be turned again', () => {
  const game = play(
    namibia('Anna', 'Ben'),
    'throw 432',
    'throw 542',
    'throw 664',
    'turn',
    'throw 66',
    'turn',
    'throw 5',
  );
  expect(hands(game).Anna).toBe('511');
  expect(limit(game)).toBe(3);
});

test('it does not count in a tie', () => {
  const table = schocken('Anna', 'Ben', 'Cleo', { bonusThrow: 'always' });
  const game = play(table, '116 in 1', 'throw 661', 'turn', 'throw 4', '114');
  expect(ranking(game)).toEqual(['Anna', 'Ben', 'Cleo']);
});
