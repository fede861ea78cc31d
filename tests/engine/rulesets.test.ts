import { expect, test } from 'vitest';
import { bankSizes } from '../../engine/rulesets';
import { crowd, idle, knoble, namibia, newGame, play, schocken, view } from './notation';

test.each([
  ['deckels', 17, 13, 13],
  ['maxPlayers', 12, 5, 12],
  ['legs', 2, 2, 2],
  ['keep', 'any', 'ones', 'ones'],
  ['bonusThrow', 'third', 'never', 'never'],
  ['lateTurn', true, false, false],
  ['cover', true, false, true],
  ['mustBeat', false, true, false],
  ['ties', 'earlier', 'earlier', 'fewer-throws'],
  ['playOff', true, false, false],
  ['julieTriple', 8, 0, 0],
  ['shortBank', 'rest', 'top-up', 'rest'],
  ['mugsAway', false, true, true],
  ['hum', true, true, false],
  ['specials', [], [], []],
])('%s is %j in Namibia, %j in Knoble and %j in Schocken', (name, ...values) => {
  expect([namibia, knoble, schocken].map((rules) => view(rules('Anna', 'Ben')).switches[name])).toEqual(values);
});

test.each([
  ['namibia', 2, [17]],
  ['namibia', 3, [17]],
  ['namibia', 4, [17, 21]],
  ['namibia', 5, [21]],
  ['namibia', 12, [21]],
  ['knoble', 5, [13]],
  ['schocken', 12, [13]],
])('%s offers %i players a bank of %j, the first by default', (rules, size, offered) => {
  expect(bankSizes(rules, size)).toEqual(offered);
  expect(view(play(idle, newGame(rules, ...crowd(size)))).bank).toBe(offered[0]);
});

test.each([1, 21, 99])('a house may play with %i deckels', (count) => {
  expect(view(namibia(...crowd(4), { deckels: count })).bank).toBe(count);
});

test('a house changes only the switches it names', () => {
  const house = { cover: true, legs: 1 };
  const { switches } = view(knoble('Anna', 'Ben'));
  expect(view(knoble('Anna', 'Ben', house))).toMatchObject({
    rules: 'knoble',
    house,
    switches: { ...switches, ...house },
  });
});

test('a game keeps the values it started with, whoever comes or goes', () => {
  expect(view(play(namibia(...crowd(4)), 'Esi joins')).bank).toBe(17);
  expect(view(play(namibia(...crowd(5)), '5 leaves')).bank).toBe(21);
});
