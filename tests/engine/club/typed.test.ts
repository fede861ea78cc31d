import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readingsOf } from '../../../electron/host/club/dates';
import { centsIn, CURRENCIES, MOST_CENTS, formatCents } from '../../../engine/club/money';

test.each([
  ['0,50', 50],
  ['0.5', 50],
  [',5', 50],
  ['1.012,40 €', 101_240],
  ['1,012.40', 101_240],
  ['N$ 20', 2000],
  ['R20', 2000],
  ['1 012,40', 101_240],
  ['3,-', 300],
  ['5 Euro', 500],
  ['-3,65', -365],
  ['(3.65)', -365],
  ['-€2', -200],
  ['1.234.567', null],
  ['1.234', null],
  ['0,505', null],
  ['1.012.40', null],
  ['12,34,5', null],
  ['zwei', null],
  ['', null],
  ['€', null],
  ['1e3', null],
])('%j is %j cents', (typed, cents) => {
  expect(centsIn(typed, null)).toBe(cents);
});

test('three digits after a mark are thousands only where the venue writes them so', () => {
  expect([centsIn('1.234', 'EUR'), centsIn('1,234', 'EUR'), centsIn('1,234', 'NAD')]).toEqual([123_400, null, 123_400]);
});

test('amounts are written the venue’s way, and read back', () => {
  expect([formatCents(101_240, 'EUR'), formatCents(-5, 'NAD')]).toEqual(['1.012,40\u00a0€', '−N$\u00a00.05']);
  const amounts = [
    fc.integer({ min: -MOST_CENTS, max: MOST_CENTS }),
    fc.constantFrom(null, ...Object.keys(CURRENCIES)),
  ];
  fc.assert(
    fc.property(...amounts, (cents, currency) => centsIn(formatCents(cents, currency), currency) === cents),
    { seed: 633, numRuns: 500 },
  );
});

test.each([
  '2019-03-01',
  '2019/3/1',
  '2019-03-01 19:30',
  '20190301',
  '1.3.19',
  '01.03.2019',
  'Fr, 1. 3. 2019',
  '1 March 2019',
  'March 1st, 2019',
  '1. März 2019',
  '01-Mar-19',
  'Freitag, 1. Maart 2019',
  '43525',
])('%j is the first of March', (typed) => {
  expect(readingsOf(typed)).toEqual(['2019-03-01', '2019-03-01']);
});

test.each([
  ['1/3/2019', ['2019-03-01', '2019-01-03']],
  ['13-3-98', ['1998-03-13', null]],
  ['30.2.2019', [null, null]],
  ['March 2019', [null, null]],
  ['1.3.', [null, null]],
])('%j reads as %j', (typed, readings) => {
  expect(readingsOf(typed)).toEqual(readings);
});
