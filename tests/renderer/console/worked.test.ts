import { expect, test } from 'vitest';
import { workedSum } from '../../../renderer/console/records/league/worked';
import { textFor } from '../../../text/languages';

test.each([
  [2, 1.25, 'en', '2 ÷ 1.25 = 1.60'],
  [1, 4 / 3, 'de', '1 ÷ 1,33 = 0,75'],
  [1, 1 / 3, 'en', '1 ÷ 0.33 ≈ 3.00'],
])('%i lost where %f were expected reads, in %s, %s', (losses, expected, language, sum) => {
  const { decimal } = textFor('namibia', { language, clean: false }).league;
  expect(workedSum({ losses, expected, score: losses / expected }, decimal)).toBe(sum);
});
