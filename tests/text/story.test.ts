import { expect, test } from 'vitest';
import { textAt } from '../../text/languages';
import { namePayment } from '../../text/payment';
import { play, started, view } from '../engine/notation';

test.each([
  ['namibia', {}, '115, 641, 652', 'Ben takes 5 deckels for Anna’s Max 5.'],
  ['namibia', {}, 'Ben loses to 543', 'Ben takes 2 deckels for Street.'],
  ['namibia', {}, '111, 641, 652', 'Ben takes the leg for Anna’s Aus.'],
  ['namibia', {}, '444, 641, 221', 'Ben takes 8 deckels for Julie and Triple.'],
  ['namibia', {}, '115, 641, 652, Ben leaves', 'A player who has left takes 5 deckels for Anna’s Max 5.'],
  ['schocken', { deckels: 5 }, '115, 641, 652', 'Ben takes 5 Deckel and the Hälfte for Anna’s Schock 5.'],
  [
    'knoble',
    { deckels: 6 },
    'Anna loses to 115, Ben loses to 543 from Anna',
    'Ben takes 2 decals for Anna’s Run, 1 of them paid by Anna.',
  ],
  [
    'knoble',
    {},
    'Anna loses to 111, Ben loses to 111, Ben loses to 111 from Anna',
    'Ben loses the play-off for Anna’s Three ones.',
  ],
  ['schocken', { deckels: 7 }, 'Anna loses to 115, 116, 641, 652', 'Ben takes the last 2 Deckel for Anna’s Schock 6.'],
])('%s %j, %s: %s', (rules, house, steps, sentence) => {
  const table = view(play(started(rules, 'Anna', 'Ben', 'Cleo', house), ...steps.split(', ')));
  expect(textAt(table).story.settled(namePayment(table, table.lastRound))).toBe(sentence);
});
