import { expect, test } from 'vitest';
import { deckels, hands, legs, namibia, owes, play, refusal, seats, toPlay, view } from './notation';

// The first step is rev 3.
const table = namibia('Anna', 'Ben', 'Cleo');

test('joins, leaves and new names are played again like the rest', () => {
  const later = ['Dirk joins at 1', 'Ben becomes Bea', 'Dirk loses to 112', 'Anna leaves'];
  const game = play(table, 'Cleo loses to 115', ...later, 'rev 3 was 3 loses to 113');
  expect(deckels(game)).toEqual({ Dirk: 2, Bea: 0, Cleo: 3, bank: 12 });
});

test('a newcomer whose name is corrected keeps his dice', () => {
  expect(hands(play(table, 'Drik joins at 2', '641', '532', 'rev 3 was Dirk joins at 2')).Dirk).toBe('532');
});

test('the dice of a newcomer who is struck out don’t pass to the next to join', () => {
  const steps = ['Dirk joins', 'Eva joins', 'Dirk loses to 115', 'rev 3 was nothing'];
  expect(refusal(table, ...steps)).toMatchObject({ first: { rev: 5, name: 'Dirk' } });
});

test('and the next to join keeps her own', () => {
  const game = play(table, 'Dirk joins', 'Eva joins', 'Eva loses to 115', '641', 'rev 3 was nothing');
  expect([seats(game), deckels(game).Eva, hands(game).Eva]).toEqual([['Anna', 'Ben', 'Cleo', 'Eva'], 5, '641']);
});

test('when seats shift, a later entry still names the same players', () => {
  const later = ['set piles 9-2-6 legs 1-0-0', 'Ben loses to 113 from Anna', 'Cleo owes goats', 'Cleo minds the bank'];
  const game = play(table, 'Cleo moves to 1', ...later, 'set starter Cleo', 'rev 3 was nothing');
  expect(seats(game)).toEqual(['Anna', 'Ben', 'Cleo']);
  expect(deckels(game)).toEqual({ Anna: 0, Ben: 8, Cleo: 9, bank: 0 });
  expect([legs(game).Cleo, owes(game).Cleo, view(game).dangerMouse, toPlay(game)]).toEqual([1, ['goats'], 3, 'Cleo']);
});

test('piles that were set without a player who now stays no longer fit', () => {
  expect(refusal(table, 'Anna leaves', 'set piles 3-4', 'rev 3 was nothing')).toMatchObject({ first: { rev: 4 } });
});
