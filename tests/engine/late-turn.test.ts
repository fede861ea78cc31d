import { expect, test } from 'vitest';
import { deckels, hands, knoble, namibia, play, ranking, refused, view } from './notation';

const table = namibia('Anna', 'Ben');
const asked = play(table, 'throw 664', 'stand', 'throw 543');

test('a starter who stood on sixes is asked again when the others have thrown', () => {
  expect(view(asked)).toMatchObject({ phase: 'opening', toPlay: 1, bank: 17 });
  expect(hands(asked)).toEqual({ Anna: '664', Ben: '543' });
});

test('he may stand', () => {
  expect(deckels(play(asked, 'stand'))).toEqual({ Anna: 2, Ben: 0, bank: 15 });
});

test('he may turn them, and has no hand until he has thrown', () => {
  expect(hands(play(asked, 'turn')).Anna).toBeNull();
  expect(deckels(play(asked, 'turn', 'throw 13'))).toEqual({ Anna: 0, Ben: 3, bank: 14 });
});

test('he may not just throw again, nor cover the throw he earns', () => {
  expect(refused(asked, 'throw 115')).toBe('no-throw-left');
  expect(refused(asked, 'turn', 'cover')).toBe('wrong-phase');
});

test('he may turn new sixes again', () => {
  expect(deckels(play(asked, 'turn', 'throw 66', 'turn', 'throw 5')).Ben).toBe(5);
});

test('his final hand may be entered instead, and he is not asked twice', () => {
  expect(deckels(play(asked, '114')).Ben).toBe(4);
  expect(deckels(play(asked, '665')).Anna).toBe(2);
});

test('a final hand counts as his last throw', () => {
  expect(view(play(table, '664 in 1', '543'))).toMatchObject({ phase: 'opening', toPlay: 1 });
});

test('he is asked even where his turn ended by itself', () => {
  const game = play(knoble('Anna', 'Ben', { lateTurn: true }), 'throw 432', 'throw 542', 'throw 666', '543');
  expect(view(game)).toMatchObject({ phase: 'opening', toPlay: 1 });
});

test('his late throws change neither the limit nor the order', () => {
  const game = play(namibia('Anna', 'Ben', { ties: 'fewer-throws' }), '661 in 1', 'cover', 'turn', 'throw 4');
  expect(view(game)).toMatchObject({ limit: 1, toPlay: 2 });
  expect(ranking(play(game, 'throw 114'))).toEqual(['Anna', 'Ben']);
});

test.each([
  ['about sixes that he kept', table, ['throw 662', 'keep 66 throw 4', 'stand', '543']],
  ['but the starter', table, ['543', '664']],
  ['without the switch', namibia('Anna', 'Ben', { lateTurn: false }), ['664', '543']],
])('nobody is asked %s', (_, game, steps) => {
  expect(view(play(game, ...steps))).toMatchObject({ phase: 'round', bank: 15 });
});
