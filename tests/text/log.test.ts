import { expect, test } from 'vitest';
import { logOf } from '../../engine/log';
import { textAt } from '../../text/languages';
import { roundDetails, roundOutcome } from '../../text/log';
import { namibia, play, view } from '../engine/notation';

test.each([
  ['علي', '\u2068علي\u2069'],
  ['דנה', '\u2068דנה\u2069'],
  ['Ben', 'Ben'],
])('in the log, %s is kept apart from the dice if it reads from the right', (name, shown) => {
  const game = play(namibia('Anna', name, 'Cleo'), '2 owes dropped', '115', '641', '652');
  const [table, [round]] = [view(game), logOf(game.timeline, 0).rounds];
  const text = textAt(table);
  expect(roundOutcome(round, table.switches, text)).toBe(`${shown} takes 5 deckels for Anna’s Max 5.`);
  expect(roundDetails(round, text)).toBe(
    `${shown}’s forfeit (${text.forfeit('dropped')}) · ${shown}: 641 · Cleo: 652 · Anna: 511`,
  );
});

test('a round’s hands come before who joined, which a long line can better lose', () => {
  const game = play(namibia('Anna', 'Ben'), { type: 'join', name: 'Cleo' }, '115', '641', '652');
  const [round] = logOf(game.timeline, 0).rounds;
  expect(roundDetails(round, textAt(view(game)))).toMatch(/^Ben: 641 · Cleo: 652 · Anna: 511 · Cleo/);
});
