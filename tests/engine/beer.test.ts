import { expect, test } from 'vitest';
import { knoble, play, refused, view } from './notation';

const lost = play(knoble('Anna', 'Ben', 'Cleo'), 'Ben loses to 111', 'Ben loses to 111');

test('the loser comes back from the bar once', () => {
  expect(play(lost, 'bought').events).toEqual([{ type: 'bought', seat: 2 }]);
  expect([view(lost).bought, view(play(lost, 'bought')).bought]).toEqual([false, true]);
  expect(refused(lost, 'bought', 'bought')).toBe('nothing-to-buy');
});

test('nobody buys during a game, or once the loser has left', () => {
  expect(refused(knoble('Anna', 'Ben'), 'bought')).toBe('wrong-phase');
  expect(refused(lost, 'Ben leaves', 'bought')).toBe('nothing-to-buy');
});
