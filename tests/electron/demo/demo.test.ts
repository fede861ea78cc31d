import { expect, test, vi } from 'vitest';
import { playDemo } from '../../../electron/demo/demo';
import { Pub } from '../pub';

test('the demo throws briskly, and tells each round', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const pub = new Pub();
  const told = [];
  const stop = playDemo(pub.host, (line) => told.push(line));
  vi.advanceTimersByTime(2400);
  expect(pub.view.rev).toBe(5);
  vi.advanceTimersByTime(300_000);
  stop();
  expect(told.filter((line) => line.startsWith('Round 1'))).not.toEqual([]);
});
