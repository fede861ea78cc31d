import { expect, test } from 'vitest';
import { nameFault, repeatedName, tidyName } from '../../engine/names';

test('a name is trimmed and composed', () => {
  expect(tidyName('  Jo\u0308rg \n')).toBe('J\u00f6rg');
});

test.each([
  ['one letter', 'A', null],
  ['forty letters', 'a'.repeat(40), null],
  ['forty characters of two code units each', '\u{1f3b2}'.repeat(40), null],
  ['markup', '<b>Ben</b>', null],
  ['forty-one letters', 'a'.repeat(41), 'too-long'],
  ['nothing', '', 'empty'],
  ['nothing that shows', '\u200b', 'empty'],
  ['a tab', 'An\tna', 'control-character'],
  ['an escape', 'Anna\u001b[2J', 'control-character'],
  ['a mark that reverses the text', '\u202eAnna', 'control-character'],
])('a name of %s', (_, name, fault) => {
  expect(nameFault(name)).toBe(fault);
});

test.each([
  ['Anna', 'aNNA'],
  ['Jörg', 'JÖRG'],
  ['Strauß', 'STRAUSS'],
  ['Οδυσσεύς', 'ΟΔΥΣΣΕΎΣ'],
])('%s and %s are one name', (first, second) => {
  expect(repeatedName([first, 'Ben', second])).toBe(second);
});

test('an accent makes another name', () => {
  expect(repeatedName(['Rene', 'René'])).toBeUndefined();
});
