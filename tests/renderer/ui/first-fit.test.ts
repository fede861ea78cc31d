import { expect, test, vi } from 'vitest';
import { firstFit } from '../../../renderer/ui/first-fit';

test('the largest size that fits is found in a few tries', () => {
  for (let wanted = 0; wanted <= 32; wanted++) {
    const fits = vi.fn((step) => step >= wanted);
    expect(firstFit(32, fits)).toBe(wanted);
    expect(fits).toHaveBeenCalledTimes(wanted === 0 ? 1 : 6);
  }
});

test('what never fits gets the least size', () => {
  expect(firstFit(8, () => false)).toBe(8);
});
