import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { Pub, START } from '../pub';

async function daysPass(pub, ...days) {
  vi.useFakeTimers({ toFake: ['Date'] });
  for (const day of days) {
    vi.setSystemTime(new Date(2030, 0, day, 20));
    await pub.host.backups.keepDaily();
  }
  return pub.host.backups.list().map(({ date }) => Number(date.slice(-2)));
}

test('one backup is made a day, and the last fourteen are kept', async () => {
  const days = Array.from({ length: 16 }, (_, day) => day + 1);
  expect(await daysPass(new Pub().play(...START), ...days, 16)).toEqual(days.slice(2).reverse());
});

test('a clock that goes back doesn’t make the newest backup the oldest', async () => {
  expect(await daysPass(new Pub(), 20, 21, 3)).toEqual([3, 21, 20]);
});

test('a backup that can’t be made is reported once, however often it is tried', async () => {
  const pub = new Pub();
  fs.writeFileSync(path.join(pub.data, 'backups'), '');
  await pub.host.backups.keepDaily();
  await pub.host.backups.keepDaily();
  expect(pub.notices).toEqual([{ kind: 'backup-failed', cause: 'a file is in the way of a folder' }]);
});
