import { getContrast, parseToHsla } from 'color2k';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plateOf, readableAccent, tintOf, USUAL_ACCENT } from '../../../renderer/ui/accent';

const RAISED = '#22402f';
const LOWEST = '#ffb4a4';

const colour = fc.integer({ min: 0, max: 0xffffff }).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);

test('an accent that reads well is left as it is', () => {
  expect(readableAccent(USUAL_ACCENT)).toBe(USUAL_ACCENT);
});

test('an accent that nearly reads is lightened, and keeps its hue', () => {
  expect(parseToHsla(readableAccent('#ffa000'))[0]).toBeCloseTo(38, -1);
});

test('a deep red fills as it is, under white, and never becomes pink text', () => {
  expect(plateOf('#8b0000')).toEqual({ fill: '#8b0000', ink: '#ffffff' });
  expect(readableAccent('#8b0000')).toBe('#f7efdc');
});

test('any accent reads at 7:1, and so does the dimmest text on its tint', () => {
  fc.assert(
    fc.property(colour, (picked) => {
      const accent = readableAccent(picked);
      expect(getContrast(plateOf(picked).fill, plateOf(picked).ink)).toBeGreaterThanOrEqual(7);
      expect(getContrast(accent, RAISED)).toBeGreaterThanOrEqual(7);
      expect(getContrast(accent, tintOf(accent))).toBeGreaterThanOrEqual(7);
      expect(getContrast(LOWEST, tintOf(accent))).toBeGreaterThanOrEqual(7);
    }),
    { seed: 633, examples: [['#000000'], ['#ffffff'], ['#0000ff']] },
  );
});
