import { expect, onTestFinished, test, vi } from 'vitest';
import { watchNightChange } from '../../../../electron/host/records/night-change';
import { asking } from '../../page';
import { Pub } from '../../pub';
import { lostBy } from './nights';

const [MINUTE, DAY] = [60_000, 86_400_000];

function watchedFrom(time) {
  vi.useFakeTimers({ now: new Date(time), toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const pub = new Pub().play(...lostBy('Ben'));
  const pushes = [];
  pub.host.broadcast.listen(({ kind }) => pushes.push(kind));
  return { pub, pushes, stop: watchNightChange(pub.host) };
}

test('the screens are told at six, once a night, and then get an empty account', async () => {
  const { pub, pushes, stop } = watchedFrom('2026-03-07T05:57:30');
  vi.advanceTimersByTime(2.5 * MINUTE - 1);
  expect([pushes, (await asking(pub, 'tonight')).rows.length]).toEqual([[], 3]);
  vi.advanceTimersByTime(1);
  expect([pushes, await asking(pub, 'tonight')]).toEqual([['records'], { night: '2026-03-07', rows: [] }]);
  vi.advanceTimersByTime(2 * DAY);
  expect(pushes).toHaveLength(3);
  stop();
  vi.advanceTimersByTime(DAY);
  expect(pushes).toHaveLength(3);
});

test.each(['2026-03-07T17:00', '2026-03-05T22:00'])('a clock that jumps to %s is noticed within a minute', (time) => {
  const { pushes } = watchedFrom('2026-03-06T22:00');
  vi.setSystemTime(new Date(time));
  vi.advanceTimersByTime(MINUTE);
  expect(pushes).toEqual(['records']);
});
