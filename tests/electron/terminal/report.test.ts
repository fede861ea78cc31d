import { expect, test } from 'vitest';
import { Table } from '../../../electron/host/tables/table';
import { report, standings } from '../../../electron/terminal/report';
import { newGame } from '../../engine/notation';
import { commandAt, START } from '../pub';

function told(...steps) {
  const table = new Table();
  const lines = steps.flatMap((step) => {
    const { view, timeline } = table;
    return report(view, table.submit({ command: commandAt(view, step) }), timeline);
  });
  return { lines, standings: standings(table.view) };
}

test('a round is told once it is settled, best hand first', () => {
  expect(told(...START, '633', '115', '641', '221').lines).toEqual([
    'Namibia rules: Anna, Ben, Cleo',
    '6-3-3: the whole table hums 633 Squadron.',
    'Round 1, first leg: Ben 511, Cleo 641, Anna 633',
    '  Anna takes 5 deckels for Ben’s Max 5.',
  ]);
});

test('a game of one leg does not number it', () => {
  const { lines } = told(newGame('namibia', 'Anna', 'Ben', { legs: 1 }), 'Anna starts', '543', '641');
  expect(lines[1]).toBe('Round 1: Anna 543, Ben 641');
});

test('comings, goings, forfeits and second thoughts are told in sentences', () => {
  const { lines } = told(...START, 'Dirk joins', 'Ben owes goats', 'Ben served goats', 'Ben leaves', 'undo', 'redo');
  expect(lines.slice(1)).toEqual([
    'Dirk joins.',
    'Ben owes a forfeit: Mentioned goats.',
    'Ben has served a forfeit: Mentioned goats.',
    'Ben leaves.',
    'Took back Ben leaving.',
    'Restored Ben leaving.',
  ]);
});

test('so are seats that change, and a table set by hand', () => {
  const { lines } = told(...START, 'Ben becomes Bea', 'Bea moves to 3', 'Cleo minds the bank', 'set piles 2-0-1');
  expect(lines.slice(1)).toEqual([
    'Seat 2’s new name, Bea.',
    'Bea moving to seat 3.',
    'Cleo as Danger Mouse.',
    'The change by hand (piles 2-0-1).',
  ]);
});

test('a correction is told with what it changed and dropped, and no round is told twice', () => {
  const { lines } = told(...START, '115', '641', '632', '543', 'rev 5 was 652, drop', 'rev 5 was nothing', 'undo');
  expect(lines.slice(3)).toEqual([
    'Cleo’s 632 becomes Cleo’s 652.',
    expect.stringMatching(/^ {2}Dropped: 1 entry, beginning with Cleo’s /),
    '  Ben: 0 → 5 deckels.',
    '  Cleo: 5 → 0 deckels.',
    'Strike out Cleo’s 652.',
    '  Ben: 5 → 0 deckels.',
    'Took back the correction for Cleo.',
  ]);
});

test('the standings are a table in the game’s own words', () => {
  expect(told('new knoble Anna Benedikt', 'Anna starts', 'Benedikt loses to 115', 'Anna owes goats').standings).toEqual(
    [
      'Player    Decals  Rounds  Owes',
      'Anna           0       0  Mentioned goats',
      'Benedikt       5       0',
      'Bank           8',
      '',
      'The game goes on, with Benedikt to throw.',
    ],
  );
});

test.each([
  [[...START, 'Anna leaves', 'Ben leaves'], 'The game ended with nobody to buy the beer.'],
  [[START[0], 'undo'], 'No game is on.'],
])('after %j the last word is: %s', (steps, words) => {
  expect(told(...steps).standings.at(-1)).toBe(words);
});
