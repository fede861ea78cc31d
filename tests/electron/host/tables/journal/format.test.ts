import fs from 'node:fs';
import { expect, test } from 'vitest';
import { newGame } from '../../../../engine/notation';
import { linesOf, Pub, START, WHOLE_GAME } from '../../../pub';

const outcomes = (file) => linesOf(file).flatMap((line) => ('outcome' in line ? [[line.rev, line.outcome]] : []));

test('the head has the format, the house switches, what they resolved to, and the players', () => {
  const pub = new Pub().play(newGame('knoble', 'Anna', 'Ben', { legs: 1 }));
  const [head] = linesOf(pub.journal(1));
  expect(head).toEqual({
    format: 2,
    table: 1,
    game: 1,
    previous: null,
    rules: 'knoble',
    house: { legs: 1 },
    switches: pub.view.switches,
    players: pub.view.players.map(({ id, name }) => ({ id, name, owes: [] })),
    starter: null,
    customs: {},
    dangerMouse: null,
  });
  expect(head.switches).toMatchObject({ legs: 1, deckels: 13, mustBeat: true });
});

test('a line has the rev, the time, the command and the player it acted for; undo is one more', () => {
  const pub = new Pub().play(...START, '115');
  const before = fs.readFileSync(pub.journal(1), 'utf8');
  pub.send('641 in 2', { id: 'pad-1', rev: 3 });
  pub.play('undo');

  const time = expect.stringMatching(/^\d{4}-.*Z$/);
  const player = pub.view.players[1].id;
  expect(linesOf(pub.journal(1)).slice(-2)).toEqual([
    { rev: 4, time, command: { type: 'hand', dice: [6, 4, 1], throws: 2 }, id: 'pad-1', player },
    { rev: 5, time, command: { type: 'undo' }, player },
  ]);
  expect(fs.readFileSync(pub.journal(1), 'utf8').startsWith(before)).toBe(true);
});

test('games are numbered across tables, and each names the one before it at its own', () => {
  const pub = new Pub().play(...WHOLE_GAME).playAt(2, ...START);
  pub.restart().play('rematch');
  expect(linesOf(pub.journal(2, 2))[0]).toMatchObject({ table: 2, game: 2, previous: null });
  expect(linesOf(pub.journal(3))[0]).toMatchObject({ table: 1, game: 3, previous: 1 });
});

test('the line that ends a game records its outcome, by the players’ ids', () => {
  const pub = new Pub().play(...START, 'Cleo loses to 115', 'Ben loses to 111', 'Ben loses to 111');
  const [anna, ben, cleo] = pub.view.players.map(({ id, name }) => ({ id, name }));
  const players = [
    { ...anna, legs: 0, received: 0 },
    { ...ben, legs: 2, received: 0 },
    { ...cleo, legs: 0, received: 5 },
  ];
  expect(outcomes(pub.journal(1))).toEqual([[5, { loser: ben.id, rounds: 3, players }]]);
});

test('undo withdraws an outcome, and redo records it again', () => {
  const pub = new Pub().play(...WHOLE_GAME, 'undo');
  pub.restart().play('redo');
  const [[, outcome], ...later] = outcomes(pub.journal(1));
  expect(later).toEqual([
    [5, null],
    [6, outcome],
  ]);
});

test('what follows a game leaves its outcome alone', () => {
  const pub = new Pub().play(
    ...WHOLE_GAME,
    'Ben owes dropped',
    'Ben leaves',
    'rematch',
    'undo',
    'undo',
    'redo',
    'redo',
  );
  expect(outcomes(pub.journal(1))).toHaveLength(1);
  expect(outcomes(pub.journal(2))).toEqual([]);
});

test('an abandoned game is kept, with no outcome', () => {
  const pub = new Pub().play(...START, '641', ...START);
  expect(linesOf(pub.journal(1))).toHaveLength(4);
  expect(outcomes(pub.journal(1))).toEqual([]);
});
