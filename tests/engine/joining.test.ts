import { expect, test } from 'vitest';
import { deckels, idle, namibia, play, playing, refused, toPlay, view } from './notation';

const table = namibia('Anna', 'Ben');

test.each([
  ['Cleo joins', ['Anna', 'Ben', 'Cleo']],
  ['Cleo joins at 1', ['Cleo', 'Anna', 'Ben']],
  ['Cleo joins at 2', ['Anna', 'Cleo', 'Ben']],
  ['Cleo joins at 3', ['Anna', 'Ben', 'Cleo']],
])('"%s" seats %j, all in, and Anna still starts', (step, order) => {
  const game = play(table, step);
  expect(playing(game)).toEqual(order);
  expect(toPlay(game)).toBe('Anna');
});

test('a newcomer throws in his place, and holds nothing', () => {
  const game = play(table, 'Anna loses to 115', 'Cleo joins at 2', '641');
  expect(toPlay(game)).toBe('Cleo');
  expect(deckels(game)).toEqual({ Anna: 5, Cleo: 0, Ben: 0, bank: 12 });
});

test('he needs a seat next to the others, and a name of his own', () => {
  expect(refused(table, 'Cleo joins at 4')).toBe('no-such-seat');
  expect(refused(table, 'BEN joins')).toBe('name-taken');
});

test.each([
  ['a throw', ['throw 641']],
  ['a hand', ['641']],
  ['a covered cup', ['cover']],
  ['the opening has begun', ['664', '532']],
  ['a play-off has begun', ['111', '111']],
])('nobody joins after %s', (_, steps) => {
  expect(refused(table, ...steps, 'Cleo joins')).toBe('cannot-join');
});

test('a cocked throw is no throw', () => {
  expect(refused(table, 'cocked', 'Cleo joins')).toBeNull();
});

test('with the bank empty he waits for the next leg', () => {
  const game = play(table, 'Anna loses to 116', 'Anna loses to 116', 'Ben loses to 115', 'Cleo joins');
  expect(playing(game)).toEqual(['Anna', 'Ben']);
  expect(playing(play(game, 'Ben loses to 111'))).toEqual(['Anna', 'Ben', 'Cleo']);
});

test('he is never in a final', () => {
  expect(playing(play(table, 'Anna loses to 111', 'Ben loses to 111', 'Cleo joins'))).toEqual(['Anna', 'Ben']);
});

test('he may join after the game, which stays lost', () => {
  const game = play(table, 'Ben loses to 111', 'Ben loses to 111', 'Cleo joins at 1');
  expect(view(game)).toMatchObject({ phase: 'over', loser: 3 });
  expect(playing(play(game, 'rematch'))).toEqual(['Cleo', 'Anna', 'Ben']);
});

test('a roll-off starts again with him', () => {
  const game = play(idle, 'new namibia Anna Ben', 'roll 6', 'Cleo joins');
  expect(toPlay(play(game, 'roll 1', 'roll 2', 'roll 3'))).toBe('Cleo');
  expect(toPlay(game)).toBe('Anna');
});
