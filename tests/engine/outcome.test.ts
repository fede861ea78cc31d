import { expect, test } from 'vitest';
import { outcomeOf } from '../../engine/outcome';
import { namibia, play } from './notation';

const table = namibia('Anna', 'Ben', 'Cleo');
const outcome = (game, ...steps) => outcomeOf(play(game, ...steps).timeline.latest);
const received = ({ players }) => Object.fromEntries(players.map((player) => [player.name, player.received]));
const over = play(
  table,
  'Anna loses to 115',
  'Ben loses to 111',
  'Anna loses to 543',
  'Ben loses to 641',
  'Ben loses to 111',
);

test('an outcome has the loser, the rounds, and the legs and deckels that each took', () => {
  expect(outcome(over)).toEqual({
    loser: 'ben',
    rounds: 5,
    players: [
      { id: 'anna', name: 'Anna', legs: 0, received: 7 },
      { id: 'ben', name: 'Ben', legs: 2, received: 1 },
      { id: 'cleo', name: 'Cleo', legs: 0, received: 0 },
    ],
  });
});

test('a running game has none, reopened ones included', () => {
  expect(outcome(table)).toBeNull();
  expect(outcome(over, 'undo')).toBeNull();
  expect(outcome(over, 'rematch')).toBeNull();
});

test('what happens at the table afterwards does not change it', () => {
  expect(outcome(over, 'Ben leaves', 'Dirk joins at 1', 'Anna owes goats')).toEqual(outcome(over));
});

test('deckels stay with their receiver when seats shift', () => {
  const steps = [
    'Anna loses to 114',
    'Cleo loses to 115',
    'Anna leaves',
    'Dirk joins',
    'Ben loses to 111',
    'Ben loses to 111',
  ];
  expect(received(outcome(table, ...steps))).toEqual({ Ben: 0, Cleo: 5, Dirk: 0 });
});

test('neither an earlier game nor an undone round is counted', () => {
  const ended = outcome(
    over,
    'rematch',
    'Anna starts',
    'Cleo loses to 116',
    'undo',
    'Cleo loses to 111',
    'Cleo loses to 111',
  );
  expect(ended).toMatchObject({ loser: 'cleo', rounds: 2 });
  expect(received(ended)).toEqual({ Anna: 0, Ben: 0, Cleo: 0 });
});

test('a game that ran out of players has no loser', () => {
  expect(outcome(table, 'Ben leaves', 'Cleo leaves')).toMatchObject({
    loser: null,
    rounds: 0,
    players: [{ id: 'anna' }],
  });
});
