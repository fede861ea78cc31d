import { expect, test } from 'vitest';
import { crowd, idle, knoble, legs, namibia, newGame, owes, play, refused, schocken, toPlay, view } from './notation';

const lostByBen = (game) => play(game, 'Ben loses to 111', 'Ben loses to 111');

test('with Mugs Away the loser starts', () => {
  const game = play(lostByBen(knoble('Anna', 'Ben', 'Cleo')), 'rematch');
  expect(view(game)).toMatchObject({ phase: 'round', toPlay: 2 });
});

test('he starts from wherever he now sits', () => {
  expect(toPlay(play(lostByBen(knoble('Anna', 'Ben')), 'Cleo joins at 1', 'rematch'))).toBe('Ben');
});

test.each([
  ['without Mugs Away', lostByBen(knoble('Anna', 'Ben', { mugsAway: false }))],
  ['when the loser has left', play(lostByBen(knoble('Anna', 'Ben', 'Cleo')), 'Ben leaves')],
  ['when nobody lost', play(knoble('Anna', 'Ben'), 'Ben leaves', 'Cleo joins')],
])('there is a roll-off %s', (_, game) => {
  expect(view(play(game, 'rematch'))).toMatchObject({ phase: 'roll-off', toPlay: 1 });
});

test('the same players start from nothing, under the same rules and house switches', () => {
  const game = play(lostByBen(schocken('Anna', 'Ben', { hum: true })), 'rematch');
  expect(legs(game)).toEqual({ Anna: 0, Ben: 0 });
  expect(view(game)).toMatchObject({ rules: 'schocken', house: { hum: true }, switches: { hum: true } });
  expect(view(game)).toMatchObject({ stage: 1, bank: 13, loser: null, round: 1, lastRound: null });
});

test('the deckels are counted afresh for the players there are, unless the house fixed them', () => {
  const bankAfter = (game, step) => view(play(lostByBen(game), step, 'rematch')).bank;
  expect(bankAfter(namibia('Ben', ...crowd(3)), 'Esi joins')).toBe(21);
  expect(bankAfter(namibia('Ben', ...crowd(4)), '5 leaves')).toBe(17);
  expect(bankAfter(namibia('Ben', ...crowd(3), { deckels: 17 }), 'Esi joins')).toBe(17);
});

test('it takes two', () => {
  expect(refused(namibia('Anna', 'Ben'), 'Ben leaves', 'rematch')).toBe('too-few-players');
});

test('a finalist who has left is not dealt in, and nor does he start or mind the bank', () => {
  const final = play(knoble('Anna', 'Ben', 'Cleo'), 'Ben minds the bank', 'Anna loses to 111', 'Ben loses to 111');
  const game = play(final, 'Ben leaves', 'bought', 'rematch');
  expect(legs(game)).toEqual({ Anna: 0, Cleo: 0 });
  expect(view(game)).toMatchObject({ phase: 'roll-off', dangerMouse: null });
  expect(legs(play(game, 'undo', 'undo', 'undo', 'Ben loses to 111', 'rematch'))).toHaveProperty('Ben');
});

test('nor does he count as one of the two', () => {
  const final = play(namibia('Anna', 'Ben'), 'Anna loses to 111', 'Ben loses to 111');
  expect(refused(final, 'Ben leaves', 'rematch')).toBe('too-few-players');
});

test('a new game carries forfeits only if asked, and only those that its rules know', () => {
  const start = { ...newGame('namibia', 'Anna', 'Ben'), customs: { forfeits: [{ reason: 'sheep' }] } };
  const game = play(idle, start, 'Ben owes sheep', 'Ben owes dropped');
  const next = newGame('knoble', 'Ben', 'Cleo');
  expect(owes(play(game, next))).toEqual({ Ben: [], Cleo: [] });
  expect(owes(play(game, { ...next, carry: true }))).toEqual({ Ben: ['dropped'], Cleo: [] });
});
