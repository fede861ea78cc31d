import { expect, test } from 'vitest';
import { storyOf } from '../../renderer/board/story';
import { textAt } from '../../text';
import { knoble, namibia, play, view } from '../engine/notation';

test.each([
  [[], 'Anna starts, and sets the limit.'],
  [['throw 542'], 'Anna may stand, or throw again.'],
  [['throw 664', 'turn'], 'Anna is at the cup.'],
  [['543'], 'Anna leads with Street. Ben needs Street 654 or better.'],
  [['116'], 'Anna leads with Max 6. Only Aus will do for Ben.'],
  [['115', '641'], 'As it stands, Ben takes 5 deckels. Cleo needs 642 or better.'],
  [['115', '221'], 'Julie! Ben, guard those twos. Cleo needs 322 or better.'],
  [['664', '541', '321'], 'As it stands, Ben takes 2 deckels. Anna may turn the sixes.'],
])('after %j: %s', (steps, line) => {
  const table = view(play(namibia('Anna', 'Ben', 'Cleo'), ...steps));
  const { news, next } = storyOf({ view: table, text: textAt(table), venue: { preferences: {} } });
  expect([news, next].filter(Boolean).join(' ')).toBe(line);
});

test.each([
  ['115', 'Ben must beat Two ones and a 5 to stop early.'],
  ['111', 'Only Three ones lets Ben stop early.'],
])('in Knoble, after %s: %s', (hand, line) => {
  const table = view(play(knoble('Anna', 'Ben'), hand));
  expect(storyOf({ view: table, text: textAt(table), venue: { preferences: {} } }).next).toBe(line);
});
