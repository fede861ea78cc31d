import { expect, test } from 'vitest';
import { hands, knoble, limit, namibia, play, refusal, refused, view } from './notation';

const table = namibia('Anna', 'Ben', 'Cleo');

test.each([
  ['664', [1], 2],
  ['661', [1, 1], 1],
  ['666', [1, 1], 1],
])('turning %s sets aside %j and leaves %i to throw', (dice, kept, toThrow) => {
  const { players, legal } = view(play(table, `throw ${dice}`, 'turn'));
  expect(players[0].turn.kept).toEqual(kept);
  expect(legal.throw.dice).toBe(toThrow);
});

test('turning with a throw left uses that throw', () => {
  const game = play(table, 'throw 664', 'turn', 'throw 15', 'stand');
  expect(hands(game).Anna).toBe('511');
  expect(limit(game)).toBe(2);
});

test('three sixes and then a one make an Aus in two', () => {
  const game = play(knoble('Anna', 'Ben'), 'throw 666', 'turn', 'throw 1');
  expect(hands(game)).toEqual({ Anna: '111', Ben: null });
  expect(limit(game)).toBe(2);
});

test('dice kept earlier stay beside the turned six', () => {
  expect(hands(play(table, 'throw 542', 'keep 5 throw 66', 'turn', 'throw 3')).Anna).toBe('531');
});

test('sixes need not be turned', () => {
  expect(hands(play(table, 'throw 664', 'keep 66 throw 6', 'stand')).Anna).toBe('666');
});

test.each([
  ['before a throw', []],
  ['with one six', ['throw 652']],
  ['with a pair of another face', ['throw 552']],
  ['with a kept six and a thrown one', ['throw 652', 'keep 6 throw 63']],
  ['with two kept sixes', ['throw 662', 'keep 66 throw 3']],
  ['twice', ['throw 666', 'turn']],
])('there is no turning %s', (_, steps) => {
  expect(refused(table, ...steps, 'turn')).toBe('cannot-turn');
});

test('after turning, the rest must be thrown', () => {
  const game = play(table, 'throw 664', 'turn');
  expect(refusal(game, 'stand')).toEqual({ code: 'cannot-stand', why: 'turned' });
  expect(refused(game, 'keep 4 throw 1')).toBe('cannot-keep');
  expect(refused(game, 'throw 1')).toBe('wrong-dice-count');
  expect(refused(game, 'keep none throw 32')).toBeNull();
});
