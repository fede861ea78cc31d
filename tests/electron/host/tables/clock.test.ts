import { expect, test, vi } from 'vitest';
import { asking } from '../../page';
import { Pub, START } from '../../pub';
import { clockAt, idOf, lostBy, rowOf } from '../records/nights';

const HOUR = 3_600_000;
const RESET = new Date(2026, 0, 1, 12).getTime();

test.each([
  ['1970', 0],
  ['the same later date', RESET],
])('a clock that starts at %s each night is said to be wrong, and Tonight counts one night', async (_, boot) => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'], now: boot });
  const pub = new Pub();
  for (let night = 1; night <= 4; night++) {
    vi.setSystemTime(boot);
    pub.restart();
    if (night > 1 || boot === 0) expect(pub.notices).toEqual([{ kind: 'clock-wrong', date: expect.any(String) }]);
    vi.advanceTimersByTime(HOUR);
    pub.play(...lostBy('Ben'), ...lostBy('Ben'));
    const { id, beer } = await rowOf(pub, 'Ben', 'tonight');
    expect(beer).toMatchObject({ owed: 2, settled: 0 });
    for (let round = 0; round < 2; round++) await asking(pub, 'settle', { id, debt: 'beer' });
  }
});

test('a game that a restart interrupted still counts tonight', async () => {
  clockAt(0);
  const pub = new Pub().play(...START).restart();
  pub.play('Ben loses to 111', 'Ben loses to 111');
  expect((await rowOf(pub, 'Ben', 'tonight')).beer.owed).toBe(1);
});

test('an erasure does not begin a new night', async () => {
  clockAt(0);
  const pub = new Pub().play(...lostBy('Ben'), ...lostBy('Ben'));
  await asking(pub, 'erasePerson', { id: idOf(pub, 'Cleo') });
  expect((await rowOf(pub, 'Ben', 'tonight')).beer.owed).toBe(2);
});

test('a clock that is set soon after a restart gives the whole night back', async () => {
  clockAt(RESET);
  const pub = new Pub().play(...lostBy('Ben'), ...lostBy('Ben'), ...START);
  await asking(pub, 'settle', { id: idOf(pub, 'Ben'), debt: 'beer' });
  clockAt(0);
  pub.restart();
  clockAt(RESET + HOUR);
  expect((await rowOf(pub, 'Ben', 'tonight')).beer).toMatchObject({ owed: 1, settled: 1 });
});

test('the notice goes once the clock is set', () => {
  clockAt(0);
  const pub = new Pub();
  expect(pub.notices).toHaveLength(1);
  clockAt(RESET);
  pub.host.clock.check();
  expect(pub.notices).toEqual([]);
});

test('a clock that is set back a few minutes is not remarked on', async () => {
  clockAt(RESET);
  const pub = new Pub().play(...lostBy('Ben'));
  clockAt(RESET - 5 * 60_000);
  expect([pub.restart().notices, (await rowOf(pub, 'Ben', 'tonight')).beer.owed]).toEqual([[], 1]);
});
