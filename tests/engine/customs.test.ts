import { expect, test } from 'vitest';
import { costsDrink } from '../../engine/forfeits';
import { idle, knoble, namibia, newGame, owes, play, refused, view } from './notation';

const under = (customs) => ({ ...newGame('namibia', 'Anna', 'Ben'), customs });
const OURS = {
  buys: 'the wine',
  forfeits: [
    { reason: 'phone', drink: true },
    { reason: 'dropped', drink: false },
  ],
};

test('a house’s own forfeit is booked like the rest, in its games alone', () => {
  expect(owes(play(idle, under(OURS), 'Ben owes phone', 'Ben owes goats')).Ben).toEqual(['phone', 'goats']);
  expect(refused(idle, under(OURS), under({}), 'Ben owes phone')).toBe('unknown-forfeit');
});

test('the house says what costs a drink', () => {
  expect(['phone', 'dropped', 'julie-grabbed'].map((reason) => costsDrink(OURS, reason))).toEqual([true, false, true]);
});

test('a forfeit can’t be listed twice', () => {
  expect(refused(idle, under({ forfeits: [{ reason: 'phone' }, { reason: 'phone' }] }))).toBe('forfeit-twice');
});

test.each([
  [['throw 541'], 0],
  [['throw 154', 'throw 63'], 0],
  [['throw 541', 'throw 63'], 1],
  [['throw 114', 'keep 1 throw 63'], 1],
  [['throw 541', 'throw 16', 'cocked'], 1],
])('after %j, Knoble’s red die is in place %s', (steps, place) => {
  expect(view(play(knoble('Anna', 'Ben'), ...steps)).redDie).toBe(place);
});

test('Namibia has no red die', () => {
  expect(view(play(namibia('Anna', 'Ben'), 'throw 541')).redDie).toBeNull();
});
