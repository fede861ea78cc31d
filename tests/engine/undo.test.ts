import { expect, test } from 'vitest';
import { entriesUpTo } from '../../engine/entry';
import { commandOf, deckels, hands, idle, legs, loser, namibia, play, refused, view } from './notation';

const table = namibia('Anna', 'Ben');

test('undo takes back one command at a time, and redo restores them in order', () => {
  const game = play(table, 'Anna loses to 115', 'Ben loses to 113', 'undo', 'undo');
  expect(deckels(game)).toEqual({ Anna: 0, Ben: 0, bank: 17 });
  expect(deckels(play(game, 'redo'))).toEqual({ Anna: 5, Ben: 0, bank: 12 });
  expect(deckels(play(game, 'redo', 'redo'))).toEqual({ Anna: 5, Ben: 3, bank: 9 });
  expect(refused(game, 'redo', 'redo', 'redo')).toBe('nothing-to-redo');
});

test('a lost game is on again when its last hand is taken back', () => {
  const game = play(table, 'Anna loses to 111', '532', '111', 'undo');
  expect(view(game)).toMatchObject({ phase: 'round', toPlay: 2, loser: null });
  expect(legs(game)).toEqual({ Anna: 1, Ben: 0 });
});

test.each(['532', 'cocked', 'Ben owes goats', 'new knoble Cleo Dirk'])('"%s" ends the chance to redo', (step) => {
  expect(refused(table, '641', 'undo', step, 'redo')).toBe('nothing-to-redo');
});

test('a cocked throw is a step like any other', () => {
  expect(hands(play(table, '641', 'cocked', 'undo')).Anna).toBe('641');
});

test('undo reaches through a new game and a rematch', () => {
  expect(hands(play(table, '641', 'new knoble Cleo Dirk', 'undo'))).toEqual({ Anna: '641', Ben: null });
  expect(loser(play(table, 'Ben loses to 111', 'Ben loses to 111', 'rematch', 'undo'))).toBe('Ben');
});

test('it ends at an idle table', () => {
  expect(view(play(table, 'undo', 'undo'))).toMatchObject({ phase: 'idle', rev: 4, toPlay: null });
  expect(refused(table, 'undo', 'undo', 'undo')).toBe('nothing-to-undo');
});

test('rev goes up by one with every accepted command, and never restarts', () => {
  const steps = ['new namibia Anna Ben', 'Anna starts', 'cocked', 'undo', 'redo', 'new knoble Cleo Dirk', 'undo'];
  expect(steps.map((_, at) => view(play(idle, ...steps.slice(0, at + 1))).rev)).toEqual([1, 2, 3, 4, 5, 6, 7]);
});

test('the view names what undo would take back and redo restore', () => {
  const { undo, redo } = view(play(table, '641', '532', 'undo'));
  expect(undo).toEqual({ rev: 3, command: commandOf('641'), name: 'Anna' });
  expect(redo).toEqual({ rev: 4, command: commandOf('532'), name: 'Ben' });
});

test.each([
  [['Ben leaves'], 'Ben'],
  [['Cleo joins at 1'], 'Cleo'],
  [['Ben loses to 115 from Anna'], 'Ben'],
  [['Ben owes goats'], 'Ben'],
  [['641', 'cocked'], 'Ben'],
  [['hum'], null],
  [['111', '111', 'play-off dots'], null],
  [['new knoble Cleo Dirk'], null],
  [['new knoble Cleo Dirk', 'roll 3'], 'Cleo'],
])('the last of %j acted for %s', (steps, name) => {
  expect(view(play(table, ...steps)).undo.name).toBe(name);
});

test("a game's entries are those that stand, from its own start", () => {
  const { timeline } = play(table, 'new knoble Cleo Dirk', 'Cleo starts', '641', 'undo', '532');
  expect(entriesUpTo(timeline.latest).map((entry) => entry.rev)).toEqual([3, 4, 7]);
});
