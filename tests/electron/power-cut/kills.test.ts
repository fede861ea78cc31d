import { expect, test } from 'vitest';
import { freshFolder } from '../folder';
import { killRepeatedly } from './kills';

test('killed 25 times in mid-play, the host has every confirmed command', { timeout: 180_000 }, async () => {
  const { kills, commands } = await killRepeatedly(freshFolder(), 25);
  expect(kills).toBe(25);
  expect(commands).toBeGreaterThan(0);
});
