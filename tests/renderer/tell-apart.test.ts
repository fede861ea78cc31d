import fc from 'fast-check';
import { expect, test } from 'vitest';
import { timeLeft } from '../../renderer/on-air/countdown';
import { toldApart } from '../../renderer/ui/tell-apart';

const cutTo = (room, names) =>
  names.map((name) =>
    name.length <= room
      ? name
      : (toldApart(name, names, (text) => text.length <= room) ?? `${name.slice(0, room - 1)}…`),
  );

test.each([
  [
    ['Maximilian van der Merwe', 'Maximilian van der Walt'],
    ['Maximilian…Merwe', 'Maximilian…Walt'],
  ],
  [
    ['Maximilian van der Merwe', 'Maximilian von Hohenzollern'],
    ['Maximilian van d…', 'Maximilian von H…'],
  ],
  [
    ['Maximilian van der Merwe', 'Maximilian van der Merwe jr'],
    ['Maximilian…Merwe', 'Maximilian van…jr'],
  ],
])('%j are told apart', (names, shown) => {
  expect(cutTo(17, names)).toEqual(shown);
});

test('no two of a clan are cut to the same text', () => {
  const name = fc
    .tuple(
      fc.constantFrom('Maximilian', 'Maximiliane', 'Maximus'),
      fc.constantFrom(' van der ', ' van den ', '-'),
      fc.constantFrom('Merwe', 'Merwe jr', 'Walt', 'Westhuizen', 'Westhuysen'),
    )
    .map((parts) => parts.join(''));
  const property = fc.property(
    fc.uniqueArray(name, { maxLength: 12 }),
    fc.integer({ min: 11, max: 24 }),
    (names, room) => {
      const shown = cutTo(room, names);
      expect([new Set(shown).size, shown.filter(({ length }) => length > room)]).toEqual([names.length, []]);
    },
  );
  fc.assert(property, { seed: 633, numRuns: 500 });
});

test('a countdown reads like a clock, says so for a minute when it is reached, and then goes', () => {
  expect([36_000_000, 3_845_000, 600_000, 245_000, 1, 0, -60_000].map(timeLeft)).toEqual([
    '10:00:00',
    '1:04:05',
    '10:00',
    '4:05',
    '0:01',
    '',
    null,
  ]);
});
