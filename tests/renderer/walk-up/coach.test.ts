import { expect, test } from 'vitest';
import { bestOption } from '../../../engine/odds/options';
import { shortGame } from '../../../engine/short-game';
import { coachLines } from '../../../renderer/walk-up/coach';
import { textFor } from '../../../text/languages';
import { idle, newGame, play, view } from '../../engine/notation';

const START = [{ ...newGame('namibia', 'Player 1', 'Computer', shortGame({}, 2)), computers: [2] }, '1 starts'];

test.each([
  [['throw 421'], ['You threw 421.', 'Keep the 1 and throw again: two ones beat almost everything.']],
  [['throw 662'], ['You threw 662.', 'Stop here: then the others get no more throws than you took.']],
  [['542 in 2'], ['Computer must beat 542, in up to 2 throws.']],
  [['111'], ['Computer throws next, but nothing beats three ones.']],
  [['111', '111'], ['Three ones end the game at once, and Computer comes last. A tie goes to whoever threw first.']],
  [
    ['542', '654'],
    [
      'You are lowest, and take 2 deckels for the best hand, Street 654.',
      'You don’t want deckels: whoever collects all 9 loses.',
      'You start, with up to three throws.',
    ],
  ],
  [['542', '611', '542', '444'], [expect.stringMatching(/^You are lowest.* That makes all 9\.$/)]],
])('after %j the coach says what is true', (steps, lines) => {
  const table = view(play(idle, ...START, ...steps));
  expect(coachLines(table, textFor(), bestOption(table))).toEqual(lines);
});
