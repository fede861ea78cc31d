import { expect, test } from 'vitest';
import { readLineUp } from '../../../renderer/console/game/line-up';
import { keyOf } from '../../../renderer/keys/key';

test.each([
  ['Num Lock off', { code: 'Numpad1', key: 'End' }, '1'],
  ['Num Lock on', { code: 'Numpad1', key: '1' }, '1'],
  ['a German decimal key', { code: 'NumpadDecimal', key: ',' }, '.'],
  ['a German slash', { code: 'Digit7', key: '/', shiftKey: true }, '/'],
  ['a German minus', { code: 'Slash', key: '-' }, '-'],
  ['a French six', { code: 'Digit6', key: '-' }, '6'],
  ['an American star', { code: 'Digit8', key: '*', shiftKey: true }, '*'],
  ['an American plus, unshifted', { code: 'Equal', key: '=' }, '+'],
  ['a star from an on-screen keyboard', { code: 'Digit8', key: '*' }, '*'],
  ['Backspace', { code: 'Backspace', key: 'Backspace' }, '.'],
  ['a shortcut', { code: 'Digit1', key: '1', ctrlKey: true }, null],
  ['Tab', { code: 'Tab', key: 'Tab' }, null],
])('%s', (_, keystroke, key) => {
  expect(keyOf(keystroke)).toBe(key);
});

test.each([
  'Anna\nBen Ole',
  ' Anna \r\n\r\nBen Ole\r\n',
  'Anna, Ben Ole',
  'Anna\tBen Ole\n',
  '1. Anna\n2) Ben Ole',
  '- Anna\n• Ben\tOle',
])('the line-up %j', (typed) => {
  expect(readLineUp(typed)).toEqual(['Anna', 'Ben Ole']);
});

test('a comma belongs to the name in a list of lines', () => {
  expect(readLineUp('Dirk van Wyk, Jr.\nAnna')).toEqual(['Dirk van Wyk, Jr.', 'Anna']);
});
