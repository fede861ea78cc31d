import fs from 'node:fs';
import { expect, test } from 'vitest';
import { resolveSwitches } from '../../engine/rulesets';
import { RULESET_NAMES, SWITCHES } from '../../engine/types';
import { rulebook } from '../../text/en/rulebook';
import { switches } from '../../text/en/switches';
import { textFor } from '../../text/languages';
import { sentenceFor } from '../../text/rulebook';
import { faces } from '../engine/notation';

const book = (rules, house = {}, players = 3) =>
  rulebook(textFor(rules).words)(rules, resolveSwitches(rules, house, players));
const lines = (...game) => book(...game).sections.flatMap((section) => section.rules);
const marked = (mark, ...game) => lines(...game).flatMap((line) => (line.mark === mark ? [line.text] : []));
const sentence = (rules, name, house = {}) =>
  sentenceFor(switches(textFor(rules).words), name, resolveSwitches(rules, house, 3));

const special = (dice) => ({ dice: faces(dice), name: 'N'.repeat(40), deckels: 99 });
const EIGHT_SPECIALS = ['421', '221', '331', '441', '551', '661', '322', '332'].map(special);

function changed(name, value) {
  if (Array.isArray(SWITCHES[name])) return SWITCHES[name].find((other) => other !== value);
  if (typeof value === 'boolean') return !value;
  return typeof value === 'number' ? 7 : EIGHT_SPECIALS;
}

test.each(RULESET_NAMES)('in %s, a changed switch is told, and is the only house rule', (rules) => {
  expect(marked('house', rules)).toEqual([]);
  for (const [name, value] of Object.entries(resolveSwitches(rules, {}, 3))) {
    const house = { [name]: changed(name, value) };
    expect(marked('house', rules, house)).toEqual([sentence(rules, name, house)]);
  }
});

test('a bank that the ruleset allows is no house rule', () => {
  expect(marked('house', 'namibia', { deckels: 21 }, 4)).toEqual([]);
  expect(marked('house', 'namibia', {}, 5)).toEqual([]);
});

test.each(RULESET_NAMES)('in %s, the page fits a TV with every rule switched on', (rules) => {
  const everything = { bonusThrow: 'third', lateTurn: true, playOff: true, julieTriple: 99, hum: true };
  for (const specials of [EIGHT_SPECIALS, [special('421')]]) {
    for (const section of book(rules, { ...everything, specials }).sections) {
      expect(section.rules.length).toBeLessThanOrEqual(7);
      expect(section.rules.filter(({ text }) => text.length > 130)).toEqual([]);
    }
  }
});

test.each(RULESET_NAMES)('in %s, the switches marked as readings are those with a dagger in the docs', (rules) => {
  const docs = fs.readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8');
  const readings = marked('reading', rules);
  for (const name of Object.keys(resolveSwitches(rules, {}, 3))) {
    const row = docs.split('\n').find((line) => line.startsWith(`| \`${name}\``));
    const cell = row.split('|').slice(-4)[RULESET_NAMES.indexOf(rules)];
    expect(readings.includes(sentence(rules, name)), name).toBe(cell.includes('†'));
  }
});

test.each([
  ['the highest starts', [null, 'reading', null]],
  ['From the top', ['reading', 'reading', null]],
  ['bank is empty', ['reading', null, null]],
  ['ends your turn', ['reading', 'reading', 'reading']],
  ['up to three throws', [null, null, null]],
  ['buys the beer', ['reading', null, 'reading']],
])('the rule with “%s” is marked %j', (words, marks) => {
  expect(RULESET_NAMES.map((rules) => lines(rules).find(({ text }) => text.includes(words)).mark)).toEqual(marks);
});

test('rules and customs that do not apply are left out', () => {
  const page = (...game) => JSON.stringify(lines(...game));
  expect(page('schocken')).not.toMatch(/warm gin|goats|hum|second-lowest|Bonus throws/);
  expect(page('schocken')).toContain('Finale');
  expect(page('schocken', { legs: 1 })).not.toContain('Finale');
});

test('both rule sheets are credited', () => {
  expect(book('schocken').credit).toMatch(/Leigh Westerdale.*John Bright’s Regiment of Foote/);
});
