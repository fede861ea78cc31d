import { expect, test } from 'vitest';
import { costsDrink, MAX_OWED } from '../../engine/forfeits';
import { deckels, hands, knoble, namibia, owes, play, refusal, refused, schocken, view } from './notation';

const table = namibia('Anna', 'Ben');

test.each([
  ['dropped', true],
  ['julie-grabbed', true],
  ['out-of-turn', false],
  ['hidden-dice', false],
  ['goats', false],
  ['red-die', false],
  ['unfinished-drink', false],
])('%s can be booked under every ruleset, and costs gin: %s', (reason, gin) => {
  for (const rules of [namibia, knoble, schocken]) {
    expect(owes(play(rules('Anna', 'Ben'), `Ben owes ${reason}`))).toEqual({ Anna: [], Ben: [reason] });
  }
  expect(costsDrink({}, reason)).toBe(gin);
});

test('a forfeit is owed until it is served, and moves no deckel', () => {
  const game = play(table, 'Ben owes dropped', 'Ben owes julie-grabbed', 'Ben served dropped');
  expect(owes(game)).toEqual({ Anna: [], Ben: ['julie-grabbed'] });
  expect(deckels(game)).toEqual({ Anna: 0, Ben: 0, bank: 17 });
});

test('the oldest of its kind is served first', () => {
  const game = play(table, 'Ben owes goats', 'Ben owes dropped', 'Ben owes red-die', 'Ben owes dropped');
  expect(owes(play(game, 'Ben served dropped')).Ben).toEqual(['goats', 'red-die', 'dropped']);
});

test('only what that player owes can be served', () => {
  expect(refusal(table, 'Ben owes dropped', 'Anna served dropped')).toEqual({ code: 'nothing-owed', name: 'Anna' });
  expect(refused(table, 'Ben owes dropped', 'Ben served goats')).toBe('nothing-owed');
});

test('booking one leaves the turn as it was', () => {
  expect(hands(play(table, 'throw 114', 'Anna owes dropped', 'throw 5', 'stand')).Anna).toBe('511');
});

test('it follows its player through legs, a change of seat and a rematch', () => {
  const game = play(table, 'Ben owes dropped', 'Cleo joins at 1', 'Ben loses to 111', 'Ben loses to 111', 'rematch');
  expect(owes(game)).toEqual({ Cleo: [], Anna: [], Ben: ['dropped'] });
});

test.each([
  ['3 owes dropped', 'no-such-seat'],
  ['3 served dropped', 'no-such-seat'],
  ['Ben owes sheep', 'unknown-forfeit'],
  ['Ben owes constructor', 'unknown-forfeit'],
])('"%s" is refused', (step, code) => {
  expect(refused(table, step)).toBe(code);
});

test('a slate has an end, so that the view stays small', () => {
  const game = play(table, ...Array(MAX_OWED).fill('Ben owes goats'));
  expect(refused(game, 'Ben owes goats')).toBe('too-many-forfeits');
  expect(view(game).legal.penalty.seats).toEqual([1]);
});
