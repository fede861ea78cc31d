import { describe, expect, test } from 'vitest';
import { deckels, knoble, legs, loser, namibia, play, playing, schocken, view } from './notation';

const table = namibia('Anna', 'Ben', 'Cleo');

test('an Aus hands the leg to the lowest player; the bank is refilled and he starts', () => {
  const game = play(table, '115', '641', '532', '111', '421', '653');
  expect(legs(game)).toEqual({ Anna: 1, Ben: 0, Cleo: 0 });
  expect(deckels(game)).toEqual({ Anna: 0, Ben: 0, Cleo: 0, bank: 17 });
  expect(view(game)).toMatchObject({ stage: 2, toPlay: 1 });
});

test('a player who collects the whole bank takes the leg', () => {
  const nearly = play(knoble('Anna', 'Ben'), 'Anna loses to 116', 'Anna loses to 116');
  expect(legs(nearly)).toEqual({ Anna: 0, Ben: 0 });
  const game = play(nearly, 'Anna loses to 641');
  expect(legs(game)).toEqual({ Anna: 1, Ben: 0 });
  expect(view(game)).toMatchObject({ stage: 2, bank: 13 });
});

test('so does one who is handed the last deckel, and then everyone is in again', () => {
  const cleoOut = play(schocken('Anna', 'Ben', 'Cleo'), 'Anna loses to 116', 'Anna loses to 116', 'Ben loses to 641');
  const game = play(cleoOut, 'Anna loses to 641');
  expect(legs(game).Anna).toBe(1);
  expect(playing(game)).toEqual(['Anna', 'Ben', 'Cleo']);
});

test('a player who takes both legs loses the game', () => {
  const game = play(table, 'Ben loses to 111', 'Cleo loses to 115', 'Ben loses to 111');
  expect(view(game)).toMatchObject({ phase: 'over', loser: 2, stage: 2, toPlay: null, limit: null });
  expect(legs(game)).toEqual({ Anna: 0, Ben: 2, Cleo: 0 });
  expect(deckels(game)).toEqual({ Anna: 0, Ben: 0, Cleo: 0, bank: 17 });
  expect(playing(game)).toEqual([]);
});

test('with `legs: 1` the first leg is the game', () => {
  const game = play(namibia('Anna', 'Ben', { legs: 1 }), 'Ben loses to 111');
  expect(view(game)).toMatchObject({ phase: 'over', loser: 2, stage: 1 });
});

describe('the final', () => {
  const final = play(table, 'Anna loses to 111', 'Cleo loses to 111');

  test('is for the two who hold a leg, with a full bank, and the taker of the second starts', () => {
    expect(view(final)).toMatchObject({ phase: 'round', stage: 'final', bank: 17, toPlay: 3, loser: null });
    expect(playing(final)).toEqual(['Anna', 'Cleo']);
  });

  test('is paid like any leg', () => {
    const game = play(final, '532', '114');
    expect(deckels(game)).toEqual({ Anna: 0, Ben: 0, Cleo: 4, bank: 13 });
    expect(playing(game)).toEqual(['Anna', 'Cleo']);
  });

  test('loses the game for its taker, and adds no leg', () => {
    const game = play(final, '111', '532');
    expect(view(game)).toMatchObject({ phase: 'over', loser: 1, stage: 'final' });
    expect(legs(game)).toEqual({ Anna: 1, Ben: 0, Cleo: 1 });
  });

  test('may come down to a play-off', () => {
    expect(loser(play(final, '111', '111', 'play-off dots', '421', '643'))).toBe('Cleo');
  });

  test('may be taken on deckels, which then go back too', () => {
    const game = play(final, 'Cleo loses to 116', 'Cleo loses to 116', 'Cleo loses to 116');
    expect(loser(game)).toBe('Cleo');
    expect(deckels(game)).toEqual({ Anna: 0, Ben: 0, Cleo: 0, bank: 17 });
  });
});
