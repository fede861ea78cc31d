import { expect, test } from 'vitest';
import { chanceOf } from '../../engine/odds/chance';
import { odds } from '../../text/en/odds';
import { textFor } from '../../text/languages';

const { safe, beatsBest } = odds(textFor().words);

test.each([
  [0, 1, '0%'],
  [1, 216, '<1%'],
  [1, 11, '9%'],
  [99, 100, '99%'],
  [215, 216, '>99%'],
  [1, 1, '100%'],
])('%i in %i is told as %s', (times, outOf, percent) => {
  expect(safe(chanceOf(times, outOf))).toBe(`Safe ${percent}`);
  expect(beatsBest(chanceOf(times, outOf))).toBe(`Beats the best ${percent}`);
});

test.each([
  [1 / 216, '<1%'],
  [215 / 216, '>99%'],
  [0.7 + 0.2 + 0.1, '100%'],
])('a hint tells a risk of %f as %s', (risk, percent) => {
  expect(textFor().practice.advice({ move: 'stand', keep: [] }, risk)).toContain(`is then ${percent}.`);
});
