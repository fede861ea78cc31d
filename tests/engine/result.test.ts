import { describe, expect, test } from 'vitest';
import { commandOf, deckels, knoble, legs, namibia, play, refusal, refused, view } from './notation';

const table = namibia('Anna', 'Ben', 'Cleo');
const empty = play(table, 'Anna loses to 116', 'Ben loses to 116', 'Cleo loses to 115');

test('a whole round is one entry: who lost, and to which hand', () => {
  const game = play(table, 'Ben loses to 151');
  expect(deckels(game)).toEqual({ Anna: 0, Ben: 5, Cleo: 0, bank: 12 });
  expect(view(game)).toMatchObject({ toPlay: 2, lastRound: { best: [5, 1, 1], payer: null, hands: [] } });
});

test.each([
  ['hands and throws', ['116', 'throw 142']],
  ['an opening', ['cover', '641', '532']],
  ['a play-off', ['111', '111', '111', 'play-off dots', '641']],
])('it replaces %s entered for that round', (_, steps) => {
  const game = play(table, ...steps, 'Anna loses to 543');
  expect(deckels(game)).toEqual({ Anna: 2, Ben: 0, Cleo: 0, bank: 15 });
  expect(view(game)).toMatchObject({ phase: 'round', stage: 1, toPlay: 1, limit: null });
});

test('loser and winner are two different players who are in', () => {
  const cleoOut = play(empty, 'Anna loses to 115 from Cleo');
  expect(refused(table, 'Ben loses to 115 from Ben')).toBe('same-player');
  expect(refused(table, '4 loses to 115')).toBe('no-such-seat');
  expect(refused(table, 'Ben loses to 115 from 4')).toBe('no-such-seat');
  expect(refusal(cleoOut, 'Cleo loses to 115')).toEqual({ code: 'not-playing', name: 'Cleo' });
  expect(refusal(cleoOut, 'Ben loses to 115 from Cleo')).toEqual({ code: 'not-playing', name: 'Cleo' });
});

describe('the winner', () => {
  const twoLeft = (shortBank) =>
    play(knoble('Anna', 'Ben', 'Cleo', { shortBank }), 'Anna loses to 116', 'Ben loses to 115');

  test('must be named once the bank is empty, and pays', () => {
    expect(refused(empty, 'Anna loses to 641')).toBe('winner-needed');
    expect(deckels(play(empty, 'Anna loses to 543 from Ben'))).toEqual({ Anna: 8, Ben: 4, Cleo: 5, bank: 0 });
  });

  test('must be named to top up the bank, and only then', () => {
    expect(refused(twoLeft('top-up'), 'Cleo loses to 113')).toBe('winner-needed');
    expect(refused(twoLeft('top-up'), 'Cleo loses to 112')).toBeNull();
    expect(refused(twoLeft('rest'), 'Cleo loses to 113')).toBeNull();
  });

  test('need not be named for an Aus', () => {
    expect(legs(play(empty, 'Anna loses to 111')).Anna).toBe(1);
  });

  test('is the other player, where only two are in', () => {
    const game = play(empty, 'Anna loses to 115 from Cleo', 'Ben loses to 114');
    expect(deckels(game)).toEqual({ Anna: 7, Ben: 10, Cleo: 0, bank: 0 });
  });
});

describe('a Julie under a triple', () => {
  test('counts only where the entry says so', () => {
    expect(deckels(play(table, 'Ben loses to 444 by a Julie')).Ben).toBe(8);
    expect(deckels(play(table, 'Ben loses to 444')).Ben).toBe(3);
    expect(deckels(play(table, { ...commandOf('2 loses to 444'), julieTriple: false })).Ben).toBe(3);
  });

  test('needs the switch, and a triple', () => {
    const code = 'no-julie-triple';
    expect(refusal(knoble('Anna', 'Ben'), 'Ben loses to 444 by a Julie')).toEqual({ code, why: 'switched-off' });
    expect(refusal(table, 'Ben loses to 114 by a Julie')).toEqual({ code, why: 'no-triple' });
    expect(refusal(table, 'Ben loses to 111 by a Julie')).toEqual({ code, why: 'no-triple' });
  });
});
