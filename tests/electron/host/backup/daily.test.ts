import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { keepDaily } from '../../../../electron/host/backup/daily';
import { scheduleUpkeep } from '../../../../electron/host/backup/upkeep';
import { contentsOf, freshFolder, ROOT } from '../../folder';
import { asking } from '../../page';
import { Pub, START } from '../../pub';
import { clockAt, lostBy } from '../records/nights';
import { newestKept } from './files';

const FORTNIGHT = Array.from({ length: 14 }, (_, day) => day + 1);

async function daysPass(pub, ...days) {
  for (const day of days) {
    clockAt(new Date(2030, 0, day, 20));
    await keepDaily(pub.host);
  }
  return pub.host.backups.names().map(({ date }) => Number(date.slice(-2)));
}

const gamesKept = async (pub) => (await asking(pub, 'machine')).backups.map(({ summary }) => summary.games);

test('one backup is made a day, and the last fourteen are kept', async () => {
  const days = [...FORTNIGHT, 15, 16];
  expect(await daysPass(new Pub().play(...START), ...days, 16)).toEqual(days.slice(2).reverse());
});

test('a clock that goes back doesn’t make the newest backup the oldest', async () => {
  expect(await daysPass(new Pub(), 20, 21, 3)).toEqual([3, 21, 20]);
});

test('a backup that can’t be made is reported once, however often it is tried, and until it can', async () => {
  const pub = new Pub();
  const folder = path.join(pub.data, 'backups');
  fs.writeFileSync(folder, '');
  for (let tries = 0; tries < 2; tries++) await keepDaily(pub.host);
  expect(pub.notices).toEqual([{ kind: 'backup-failed', cause: 'a file is in the way of a folder' }]);
  fs.rmSync(folder);
  await keepDaily(pub.host);
  expect(pub.notices).toEqual([]);
});

test('each kept backup has its time and its count of games, one of the first release too', async () => {
  const pub = new Pub().play(...lostBy('Ben'), ...START);
  await daysPass(pub, 7);
  const old = path.join(pub.data, 'backups/000000-daily-2026-03-06.knobel-backup');
  fs.copyFileSync(path.join(ROOT, 'tests/fixtures/backup-1.knobel-backup'), old);
  fs.utimesSync(old, 1e9, 1e9);
  expect((await asking(pub, 'machine')).backups.map(({ summary }) => summary)).toEqual([
    { time: new Date(2030, 0, 7, 20).toISOString(), games: 2 },
    { time: new Date(1e12).toISOString(), games: 8 },
  ]);
});

test('today’s backup is made again if it can’t be read', async () => {
  const pub = new Pub().play(...START);
  await daysPass(pub, 7);
  fs.truncateSync(newestKept(pub), 99);
  expect(await daysPass(pub, 7)).toEqual([7, 7]);
});

test('with the clock at 1970 night after night, each start that finds new games makes a backup', async () => {
  const pub = new Pub();
  for (const games of [2, 2, 0, 2, 0]) {
    clockAt(0);
    await keepDaily(pub.restart().host, true);
    for (let game = 0; game < games; game++) pub.play(...lostBy('Ben'));
    await keepDaily(pub.host);
  }
  expect(await gamesKept(pub)).toEqual([6, 4, 2, 0]);
});

test('the folder is looked over a second after the start, and backed up after a minute', async () => {
  const pub = new Pub().play(...START);
  fs.mkdirSync(path.join(pub.data, 'tables/old'));
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearTimeout'] });
  const stop = scheduleUpkeep(pub.host);
  vi.advanceTimersByTime(1000);
  expect([pub.notices, pub.host.backups.names()]).toMatchObject([[{ kind: 'strays' }], []]);
  vi.advanceTimersByTime(59_000);
  stop();
  vi.useRealTimers();
  await expect.poll(() => gamesKept(pub)).toEqual([1]);
});

async function withStick(pub, stick = freshFolder()) {
  await asking(pub, 'setSecondFolder', { within: stick });
  return stick;
}

test('a second folder gets each daily backup, keeps as many, and loses nothing of anyone else’s', async () => {
  const pub = new Pub().play(...START);
  await daysPass(pub, 1);
  const copies = path.join(await withStick(pub), 'Knobel backups');
  expect(fs.readdirSync(copies)).toEqual(['000001-daily-2030-01-01.zip']);

  fs.writeFileSync(path.join(copies, 'menu.txt'), 'gin');
  await daysPass(pub.restart(), ...FORTNIGHT, 15);
  expect(contentsOf(copies)).toEqual({ ...contentsOf(path.join(pub.data, 'backups')), 'menu.txt': 'gin' });
});

test('a backup that is damaged here does not replace its good copy', async () => {
  const pub = new Pub().play(...START);
  await daysPass(pub, 1);
  const stick = await withStick(pub);
  const before = contentsOf(stick);
  fs.truncateSync(newestKept(pub), 100);
  await daysPass(pub, 2);
  expect(contentsOf(stick)).toMatchObject(before);
});

test('a new PC with the same stick leaves the old one’s backups alone', async () => {
  const [old, fresh] = [new Pub().play(...START), new Pub()];
  const stick = await withStick(old);
  const before = contentsOf(stick);
  await withStick(fresh, stick);
  await daysPass(fresh, ...FORTNIGHT, 15);
  expect([fs.readdirSync(stick), contentsOf(stick)]).toMatchObject([['Knobel backups', 'Knobel backups 2'], before]);
});

test('a stick that is out is reported, costs no backup, and catches up', async () => {
  const pub = new Pub().play(...START);
  await daysPass(pub, 1);
  const folder = path.join(await withStick(pub), 'Knobel backups');
  fs.renameSync(folder, `${folder} out`);
  expect(await daysPass(pub, 2, 3)).toEqual([3, 2, 1]);
  expect([pub.notices, fs.existsSync(folder)]).toMatchObject([[{ kind: 'second-folder-failed', folder }], false]);

  fs.renameSync(`${folder} out`, folder);
  await daysPass(pub, 3);
  expect([pub.notices, fs.readdirSync(folder).length]).toEqual([[], 3]);
});

test.each([
  ['relative', () => 'stick'],
  ['missing', () => path.join(freshFolder(), 'stick')],
  ['in-data', ({ data }) => `"${path.join(data, 'tables')}"`],
])('a second folder that is %s is refused', async (why, named) => {
  const pub = new Pub().play(...START);
  expect(await asking(pub, 'setSecondFolder', { within: named(pub) })).toMatchObject({ code: 'bad-folder', why });
  expect(pub.host.settings.current.secondFolder).toBeNull();
});
