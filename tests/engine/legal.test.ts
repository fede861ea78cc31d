import { expect, test } from 'vitest';
import { crowd, knoble, namibia, play, view } from './notation';

const legal = (game, ...steps) => view(play(game, ...steps)).legal;
const table = namibia('Anna', 'Ben', 'Cleo');

test('a throw lists each distinct way to keep', () => {
  const keeps = (game, dice) =>
    legal(game, `throw ${dice}`)
      .throw.keeps.map((keep) => keep.join(''))
      .sort();
  expect(keeps(table, '551')).toEqual(['', '1', '5', '51', '55']);
  expect(keeps(knoble('Anna', 'Ben'), '511')).toEqual(['', '1', '11']);
});

test('standing says whether it ends the game', () => {
  const oneLeg = namibia('Anna', 'Ben', { legs: 1 });
  expect(legal(oneLeg, '111', 'throw 532').stand).toEqual({ endsGame: true });
  expect(legal(oneLeg, '116', 'throw 532').stand).toEqual({ endsGame: false });
});

test('so does skipping a play-off', () => {
  const formats = ['generals', 'dots', 'closest', 'skip'];
  const steps = ['111', '111', '532'];
  expect(legal(table, ...steps)['play-off']).toEqual({ formats, endsGame: false });
  expect(legal(namibia(...crowd(3), { legs: 1 }), ...steps)['play-off']).toEqual({ formats, endsGame: true });
});

test('a hand in the opening has no limit, and nothing to beat', () => {
  const game = play(knoble('Anna', 'Ben', { cover: true }), '543');
  expect(legal(game).hand).toEqual({ limit: 3, beat: [5, 4, 3] });
  expect(legal(game, 'cover').hand).toEqual({ limit: null, beat: null });
});
