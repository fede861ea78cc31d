import { expect, test } from 'vitest';
import { textAt, textFor } from '../../text/languages';
import { idle, play, view } from '../engine/notation';

const ROUND = 'Anna starts';

test.each([
  ['new knoble Anna Ben', 'the start of the game'],
  ['roll 4', 'Anna’s 4 in the roll-off'],
  ['Ben starts', 'Ben as starter'],
  [`${ROUND}, 345 in 1`, 'Anna’s Street 543 in 1 throw'],
  [`${ROUND}, throw 664`, 'Anna’s throw of 6-6-4'],
  [`${ROUND}, throw 664, turn`, 'Anna turning sixes'],
  [`${ROUND}, throw 654, stand`, 'Anna standing'],
  [`${ROUND}, cover in 2`, 'Anna’s covered cup in 2 throws'],
  [`${ROUND}, cocked`, 'the cocked dice'],
  [`${ROUND}, hum`, 'the hum'],
  [`${ROUND}, Ben loses to 115`, 'Ben losing to Max 5'],
  [`${ROUND}, 111, 111, play-off dots`, 'the play-off’s format (Highest dots)'],
  [`${ROUND}, Ben loses to 111, Ben loses to 111, rematch`, 'the rematch'],
  ['Cleo joins', 'Cleo joining'],
  ['Ben leaves', 'Ben leaving'],
  ['Ben owes goats', 'Ben’s forfeit (Mentioned goats)'],
  ['Ben owes goats, Ben served goats', 'Ben serving a forfeit (Mentioned goats)'],
])('after %s, undo would take back %s', (steps, phrase) => {
  const table = view(play(idle, 'new namibia Anna Ben', ...steps.split(', ')));
  expect(textAt(table).entry(table.undo)).toBe(phrase);
});

test('a forfeit with no wording goes by its reason', () => {
  expect(textFor().forfeit('constructor')).toBe('constructor');
});
