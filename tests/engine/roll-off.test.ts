import { expect, test } from 'vitest';
import { idle, play, refusal, toPlay, view } from './notation';

const table = play(idle, 'new namibia Anna Ben Cleo');

test('each throws one die in seat order, and the highest starts', () => {
  expect(toPlay(play(table, 'roll 6'))).toBe('Ben');
  expect(toPlay(play(table, 'roll 6', 'roll 2'))).toBe('Cleo');
  expect(view(play(table, 'roll 3', 'roll 4', 'roll 3'))).toMatchObject({ phase: 'round', toPlay: 2, starter: 2 });
});

test('those who share the highest die throw again, without the others', () => {
  const tied = play(table, 'roll 5', 'roll 2', 'roll 5');
  expect(view(tied)).toMatchObject({ phase: 'roll-off', toPlay: 1 });
  expect(toPlay(play(tied, 'roll 1'))).toBe('Cleo');
  expect(view(play(tied, 'roll 1', 'roll 4'))).toMatchObject({ phase: 'round', toPlay: 3 });
});

test('they go on until one is left', () => {
  const game = play(table, 'roll 2', 'roll 2', 'roll 2', 'roll 1', 'roll 3', 'roll 3', 'roll 6', 'roll 5');
  expect(view(game)).toMatchObject({ phase: 'round', toPlay: 2 });
});

test('the table may name any starter instead, even halfway through', () => {
  expect(view(play(table, 'Cleo starts'))).toMatchObject({ phase: 'round', toPlay: 3 });
  expect(toPlay(play(table, 'roll 5', 'roll 2', 'roll 5', 'Ben starts'))).toBe('Ben');
  expect(refusal(table, '4 starts')).toEqual({ code: 'no-such-seat', seat: 4 });
});

test('the view shows who is rolling, and their dice', () => {
  expect(view(play(table, 'roll 5', 'roll 2', 'roll 5', 'roll 1')).rollOff).toEqual([
    { seat: 1, die: 1 },
    { seat: 3, die: null },
  ]);
  expect(view(play(table, 'Anna starts')).rollOff).toEqual([]);
});
