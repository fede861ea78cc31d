import { expect, test } from 'vitest';
import { deckels, hands, idle, loser, namibia, play, playing, refusal, refused, toPlay, view } from './notation';

const table = namibia('Anna', 'Ben', 'Cleo');

test('piles are set by hand, the bank holds the rest, and undo takes it back', () => {
  const game = play(table, 'Anna loses to 115', 'set piles 2-0-4');
  expect([deckels(game), game.events]).toEqual([{ Anna: 2, Ben: 0, Cleo: 4, bank: 11 }, []]);
  expect(deckels(play(game, 'undo')).Anna).toBe(5);
});

test('the total must add up', () => {
  expect(refusal(table, 'set piles 9-9-0')).toEqual({ code: 'wrong-total', found: 18, total: 17 });
  expect(refusal(table, 'set piles 2-0-4 bank 10')).toEqual({ code: 'wrong-total', found: 16, total: 17 });
  expect(refused(table, 'set piles 2-0-4 bank 11')).toBeNull();
});

test.each([
  ['set piles 1-1', 'one-each'],
  ['set legs 2-0-0', 'legs'],
  ['set legs 1-1-1', 'legs'],
  ['set piles 17-0-0', 'holds-all'],
  ['set piles 0-0-3 legs 1-1-0', 'not-finalist'],
])('"%s" is no state of the game', (step, why) => {
  expect(refusal(table, step)).toEqual({ code: 'cannot-adjust', why });
});

test('legs decide the stage, and the game plays on from there', () => {
  expect(view(play(table, 'set legs 0-1-0')).stage).toBe(2);
  const final = play(table, 'set legs 0-1-1');
  expect([view(final).stage, playing(final), toPlay(final)]).toEqual(['final', ['Ben', 'Cleo'], 'Ben']);
  expect(loser(play(final, '111', '641'))).toBe('Cleo');
  expect(refused(final, '111', '641', 'set piles 0-1-1')).toBe('wrong-phase');
});

test('the hands thrown stay, unless the order of throwing changes', () => {
  const game = play(table, '641');
  expect(hands(play(game, 'set piles 1-2-3 starter Anna')).Anna).toBe('641');
  expect(view(play(game, 'set starter Cleo'))).toMatchObject({ toPlay: 3, limit: null });
  expect(hands(play(game, 'set piles 9-8-0')).Anna).toBeNull();
});

test('a starter must be in, and a roll-off needs one', () => {
  expect(refused(table, 'set piles 9-8-0 starter Cleo')).toBe('not-playing');
  expect(refused(idle, 'new knoble Anna Ben', 'set piles 1-2')).toBe('wrong-phase');
  expect(toPlay(play(idle, 'new knoble Anna Ben', 'set piles 1-2 starter Ben'))).toBe('Ben');
});
