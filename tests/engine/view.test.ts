import { describe, expect, test } from 'vitest';
import { hands, idle, namibia, play, schocken, view } from './notation';

const table = namibia('Anna', 'Ben', 'Cleo');

test('an unused table is idle, and can only start a game', () => {
  const legal = { 'new-game': true };
  expect(view(idle)).toEqual({ rev: 0, phase: 'idle', toPlay: null, players: [], legal, undo: null, redo: null });
});

test('a table in mid-round has every field of the public interface', () => {
  expect(view(play(table, '115', '532', '641', 'Ben owes dropped', '146 in 2'))).toMatchObject({
    rev: 7,
    rules: 'namibia',
    phase: 'round',
    stage: 1,
    bank: 12,
    toPlay: 3,
    limit: 2,
    loser: null,
    players: [
      { name: 'Anna', deckels: 0, legs: 0, playing: true, hand: null, owes: [] },
      { name: 'Ben', deckels: 5, legs: 0, playing: true, hand: [6, 4, 1], owes: ['dropped'] },
      { name: 'Cleo', deckels: 0, legs: 0, playing: true, hand: null, owes: [] },
    ],
  });
});

test('dice that are still in play show in the turn, not as a hand', () => {
  const [anna] = view(play(table, 'throw 142', 'throw 53')).players;
  expect(anna).toMatchObject({ hand: null, turn: { state: 'showing', throws: 2, kept: [1], thrown: [5, 3] } });
});

test('a player who is out has no turn', () => {
  expect(view(play(table, 'Anna loses to 111', 'Cleo loses to 111')).players[1].turn).toBeNull();
});

test('rounds are numbered through the game, which ends on its last', () => {
  const second = play(table, 'Ben loses to 111');
  expect([table, second, play(second, 'Ben loses to 111')].map((game) => view(game).round)).toEqual([1, 2, 2]);
});

test('the starter is shown for the whole round', () => {
  expect(view(play(table, 'Ben loses to 115', '641')).starter).toBe(2);
  expect(view(play(idle, 'new namibia Anna Ben')).starter).toBeNull();
});

describe('the round just ended', () => {
  const game = play(table, '641 in 2', '532', '115 in 1');

  test('leaves the hands, and is kept with who paid what and why', () => {
    expect(hands(game)).toEqual({ Anna: null, Ben: null, Cleo: null });
    expect(view(game).lastRound).toEqual({
      number: 1,
      stage: 1,
      rule: 'lowest',
      best: [5, 1, 1],
      receiver: 2,
      payer: 3,
      fromBank: 5,
      fromPayer: 0,
      takesLeg: false,
      hands: [
        { seat: 3, dice: [5, 1, 1], throws: 1 },
        { seat: 1, dice: [6, 4, 1], throws: 2 },
        { seat: 2, dice: [5, 3, 2], throws: 2 },
      ],
    });
  });

  test('belongs to the stage it was played in', () => {
    expect(view(play(table, 'Ben loses to 111')).lastRound).toMatchObject({ stage: 1, rule: 'aus', takesLeg: true });
  });

  test('follows its players when seats shift', () => {
    expect(view(play(game, 'Ben leaves')).lastRound).toMatchObject({ receiver: null, payer: 2 });
  });

  test('is settled until the next throw', () => {
    const over = play(game, 'Ben loses to 111', 'Ben loses to 111');
    const tables = [table, game, play(game, 'Ben owes goats'), play(game, 'throw 641'), over];
    expect(tables.map((each) => view(each).settled)).toEqual([false, true, true, false, true]);
  });
});

test('the view does not grow with the game', () => {
  const empty = play(schocken('Anna', 'Ben'), 'Anna loses to 116', 'Ben loses to 116', 'Ben loses to 641');
  const size = (swaps) => {
    const rounds = Array(swaps).fill(['Anna loses to 641', 'Ben loses to 641']).flat();
    return JSON.stringify(view(play(empty, ...rounds))).length;
  };
  expect(size(400)).toBe(size(100));
});
