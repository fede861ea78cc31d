import { expect, test } from 'vitest';
import { textAt, textFor } from '../../text/languages';
import { faces, schocken, view } from '../engine/notation';

const inEach = (say) => ['namibia', 'knoble', 'schocken'].map((rules) => say(textFor(rules).words));

test.each([
  ['deckel', 'deckel', 'decal', 'Deckel'],
  ['leg', 'leg', 'round', 'Hälfte'],
  ['final', 'final', 'play-off', 'Finale'],
])('the word for %s is %s, %s or %s', (word, ...names) => {
  expect(inEach((words) => words[word])).toEqual(names);
});

test.each([
  ['111', 'Aus', 'Three ones', 'Schock aus'],
  ['115', 'Max 5', 'Two ones and a 5', 'Schock 5'],
  ['444', 'Triple', 'Three of a kind', 'General'],
  ['354', 'Street', 'Run', 'Straße'],
  ['146', '641', 'Nummer 641', '641'],
  ['212', 'Julie', 'Piss-Flaps', '221'],
])('%s is called %s, %s or %s', (dice, ...names) => {
  expect(inEach((words) => words.hand(faces(dice)))).toEqual(names);
});

test('one and many are counted', () => {
  expect(inEach(({ count }) => `${count(1)}, ${count(2)}`)).toEqual([
    '1 deckel, 2 deckels',
    '1 decal, 2 decals',
    '1 Deckel, 2 Deckel',
  ]);
});

test('no game has the same word for a round and a leg', () => {
  expect(inEach(({ round, leg }) => round === leg)).toEqual([false, false, false]);
});

test('the exact name adds the dice only where the name leaves them open', () => {
  const names = ['444', '345', '115', '641'].map((dice) => textFor().words.exactHand(faces(dice)));
  expect(names).toEqual(['Triple 444', 'Street 543', 'Max 5', '641']);
});

test('a special goes by the house’s name for it', () => {
  const game = schocken('Anna', 'Ben', { specials: [{ dice: [4, 2, 1], name: 'Jule', deckels: 7 }] });
  expect(textAt(view(game)).words.exactHand([1, 4, 2])).toBe('Jule');
});
