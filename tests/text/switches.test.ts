import { expect, test } from 'vitest';
import { resolveSwitches } from '../../engine/rulesets';
import { RULESET_NAMES, SWITCHES } from '../../engine/types';
import { switches } from '../../text/en/switches';
import { textFor } from '../../text/languages';
import { sentenceFor } from '../../text/rulebook';

const wordingOf = (rules) => switches(textFor(rules).words);
const special = (name, ...dice) => ({ name, dice, deckels: 7 });

function valuesOf(name, value) {
  if (Array.isArray(SWITCHES[name])) return SWITCHES[name];
  if (typeof value === 'boolean') return [true, false];
  if (typeof value === 'number') return [0, 1, 12];
  return [[], [special('Jule', 4, 2, 1)], [special('Jule', 4, 2, 1), special('Nacht', 2, 2, 1)]];
}

test.each(RULESET_NAMES)('in %s, each value of each switch has one sentence of its own', (rules) => {
  const wording = wordingOf(rules);
  const sentences = Object.entries(resolveSwitches(rules, {}, 2)).flatMap(([name, value]) =>
    valuesOf(name, value).map(wording[name].sentence),
  );
  for (const sentence of sentences) expect(sentence).toMatch(/^[A-Z][^.]+\.$/);
  expect(new Set(sentences).size).toBe(sentences.length);
});

test.each(RULESET_NAMES)('in %s, no two switches or options share a label', (rules) => {
  const wording = wordingOf(rules);
  const labels = [
    ...Object.values(wording).map(({ label }) => label),
    ...Object.entries(SWITCHES).flatMap(([name, range]) =>
      Array.isArray(range) ? range.map(wording[name].option) : [],
    ),
  ];
  expect(new Set(labels).size).toBe(labels.length);
});

test('a sentence is in the game’s own words', () => {
  const told = (rules) => sentenceFor(wordingOf(rules), 'deckels', resolveSwitches(rules, {}, 2));
  expect(told('knoble')).toBe('Each round begins with 13 decals in the bank.');
  expect(told('schocken')).toBe('Each Hälfte begins with 13 Deckel in the bank.');
});

test('one special is named, and several are listed in order', () => {
  const { sentence } = wordingOf('namibia').specials;
  expect(sentence([special('Jule', 1, 2, 4)])).toBe('Jule (421) ranks just below Aus, and is worth 7 deckels.');
  expect(sentence([special('Nacht', 2, 2, 1), special('Jule', 4, 2, 1)])).toContain('221 and 421, best first');
});
