import { describe, expect, test } from 'vitest';
import { deckels, knoble, legs, namibia, play, playing, schocken, toPlay } from './notation';

test("the lowest player receives the best hand's worth from the bank, and starts the next round", () => {
  const game = play(namibia('Anna', 'Ben', 'Cleo'), '115', '641', '532');
  expect(deckels(game)).toEqual({ Anna: 0, Ben: 0, Cleo: 5, bank: 12 });
  expect(toPlay(game)).toBe('Cleo');
});

test("while the bank can pay, the winner's pile is left alone", () => {
  const game = play(knoble('Anna', 'Ben'), 'Anna loses to 114', '115', '532');
  expect(deckels(game)).toEqual({ Anna: 4, Ben: 5, bank: 4 });
});

describe('a bank that holds too few', () => {
  const short = (house) => play(knoble('Anna', 'Ben', 'Cleo', house), 'Anna loses to 116', 'Ben loses to 115');

  test('pays the rest it has, with `shortBank: rest`', () => {
    const table = play(namibia('Anna', 'Ben', 'Cleo'), 'Anna loses to 116', 'Ben loses to 116', 'Anna loses to 113');
    const game = play(table, '116', '532', '653');
    expect(deckels(game)).toEqual({ Anna: 9, Ben: 8, Cleo: 0, bank: 0 });
    expect(playing(game)).toEqual(['Anna', 'Ben']);
  });

  test.each([
    ['top-up', { Anna: 2, Ben: 5, Cleo: 6, bank: 0 }],
    ['rest', { Anna: 6, Ben: 5, Cleo: 2, bank: 0 }],
  ])('is made up by the best hand only with `top-up`: %s leaves %j', (shortBank, piles) => {
    expect(deckels(play(short({ shortBank }), '532', '421', '116'))).toEqual(piles);
  });

  test('is not made up by a winner who has nothing', () => {
    expect(deckels(play(short({}), '532', '116', '641'))).toEqual({ Anna: 6, Ben: 7, Cleo: 0, bank: 0 });
  });
});

describe('once the bank is empty', () => {
  const table = schocken('Anna', 'Ben', 'Cleo');
  const empty = play(table, 'Anna loses to 116', 'Ben loses to 115', 'Cleo loses to 112');

  test('the best hand pays from his own pile', () => {
    expect(deckels(play(empty, '532', '114', '641'))).toEqual({ Anna: 2, Ben: 5, Cleo: 6, bank: 0 });
  });

  test('he pays no more than he has, and is then out', () => {
    const game = play(empty, '116', '532', '641');
    expect(deckels(game)).toEqual({ Anna: 8, Ben: 5, Cleo: 0, bank: 0 });
    expect(playing(game)).toEqual(['Anna', 'Ben']);
    expect(toPlay(game)).toBe('Anna');
  });

  test('play passes over a player who is out, and he is safe from an Aus', () => {
    const game = play(empty, '116', '641', '532', '532');
    expect(toPlay(game)).toBe('Anna');
    expect(legs(play(game, '111'))).toEqual({ Anna: 0, Ben: 1, Cleo: 0 });
  });
});

test('a player with no deckels stays in while the bank holds even one', () => {
  const game = play(schocken('Anna', 'Ben', 'Cleo'), 'Anna loses to 116', 'Ben loses to 116');
  expect(playing(game)).toEqual(['Anna', 'Ben', 'Cleo']);
});
