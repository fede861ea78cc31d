import { expect, test } from 'vitest';
import { hands, knoble, limit, namibia, play, refusal, refused, schocken, view } from './notation';

const table = namibia('Anna', 'Ben', 'Cleo');
const keptByAnna = (...steps) => view(play(table, ...steps)).players[0].turn.kept;

test('a covered throw counts as a throw, and is the last', () => {
  expect(view(play(table, 'cover'))).toMatchObject({ limit: 1, toPlay: 2 });
  expect(view(play(table, 'throw 542', 'cover'))).toMatchObject({ limit: 2, toPlay: 2 });
  expect(view(play(table, '542', 'cover'))).toMatchObject({ limit: 3, toPlay: 3 });
});

test('a covered hand is not shown', () => {
  expect(hands(play(table, 'throw 114', 'cover')).Anna).toBeNull();
});

test('every one just thrown is kept, unless the entry says otherwise', () => {
  expect(keptByAnna('throw 114', 'cover')).toEqual([1, 1]);
  expect(keptByAnna('throw 114', 'keep 4 cover')).toEqual([4]);
  expect(keptByAnna('throw 114', 'keep none cover')).toEqual([]);
});

test('where that would leave nothing to throw, the entry has to say', () => {
  const game = play(table, 'throw 542', 'keep 5 throw 11');
  expect(refusal(game, 'cover')).toEqual({ code: 'cannot-keep', why: 'all' });
  expect(view(game).legal.cover.keeps).toEqual([[], [1]]);
  expect(refused(game, 'keep 1 cover')).toBeNull();
});

test('the rules for keeping hold under the cup too', () => {
  expect(refused(schocken('Anna', 'Ben'), 'throw 552', 'keep 55 cover')).toBe('cannot-keep');
  expect(refused(table, 'throw 552', 'keep 552 cover')).toBe('cannot-keep');
  expect(refused(table, 'throw 661', 'turn', 'keep 1 cover')).toBe('cannot-keep');
});

test('the throw after turning may be covered, unless it is a bonus throw', () => {
  expect(limit(play(table, 'throw 664', 'turn', 'cover'))).toBe(2);
  const game = play(table, 'throw 432', 'throw 542', 'throw 664', 'turn');
  expect(refusal(game, 'cover')).toEqual({ code: 'cannot-cover', why: 'bonus' });
});

test('a turn with no throw entered may say how many it took, within the limit', () => {
  expect(limit(play(table, 'cover in 3'))).toBe(3);
  expect(refusal(table, '542 in 2', 'cover in 3')).toEqual({ code: 'over-limit', limit: 2 });
  expect(refusal(table, 'throw 542', 'cover in 2')).toEqual({ code: 'cannot-cover', why: 'throws-entered' });
});

test('without the switch every throw lies open', () => {
  expect(refusal(knoble('Anna', 'Ben'), 'cover')).toEqual({ code: 'cannot-cover', why: 'switched-off' });
});
