import { expect, test } from 'vitest';
import { asking } from '../../page';
import { Pub, START } from '../../pub';
import { clockAt, idOf, league, lostBy, rowOf } from './nights';

/**
 * Game  Night  Players              Loser  Each expects
 * 1     6.3.   Anna Ben             Anna   1/2
 * 2     6.3.   Anna Ben Cleo        Ben    1/3   (Anna takes one leg)
 * 3     13.3.  Anna Ben Cleo Dirk   Ben    1/4
 * 4     13.3.  Anna Ben Cleo Dirk   -            (abandoned)
 * 5     13.3.  Anna Ben Cleo Dirk   Dirk   1/4   (ends at 5:59 the next morning)
 * 6     3.4.   Anna Cleo            Cleo   1/2   (the next season)
 */
async function spring() {
  const pub = new Pub();
  const four = 'Anna Ben Cleo Dirk';
  clockAt('2026-03-06T20:00');
  pub.play(...lostBy('Anna', 'Anna Ben'));
  pub.play(...START, 'Anna loses to 111', 'Ben owes dropped', 'Ben loses to 111', 'Ben loses to 111');
  clockAt('2026-03-13T20:00');
  pub.play(...lostBy('Ben', four), ...lostBy('Cleo', four).slice(0, -1), 'Cleo owes dropped');
  clockAt('2026-03-14T05:59');
  pub.play(...lostBy('Dirk', four));
  clockAt('2026-04-03T20:00');
  pub.play(...lostBy('Cleo', 'Anna Cleo'));
  const seasons = [{ name: 'March', from: '2026-03-06', to: '2026-03-13' }];
  await asking(pub, 'setLeague', { minGames: 3, seasons });
  return { pub, march: seasons[0] };
}

test('a season that can be checked on paper', async () => {
  const { pub, march } = await spring();
  const { rows, games } = await asking(pub, 'league', march);
  const columns = [
    'place',
    'name',
    'games',
    'losses',
    'expected',
    'score',
    'legs',
    'gin',
    'safeRun',
    'losingRun',
    'run',
  ];
  const near = (value) => expect.closeTo(value, 6);
  expect([games, ...rows.map((row) => columns.map((column) => row[column]))]).toEqual([
    4,
    [1, 'Cleo', 3, 0, near(5 / 6), 0, 0, 0, 3, 0, 3],
    [2, 'Anna', 4, 1, near(4 / 3), 0.75, 3, 0, 3, 1, 3],
    [3, 'Ben', 4, 2, near(4 / 3), 1.5, 3, 1, 1, 2, 1],
    [null, 'Dirk', 2, 1, 0.5, 2, 2, 0, 1, 1, -1],
  ]);
});

test('without dates it is of all time', async () => {
  expect(await league((await spring()).pub)).toEqual(['Anna 1/5', 'Cleo 1/4', 'Ben 2/4', 'Dirk 1/2']);
});

test('the hall is of the season in progress, or else of all time', async () => {
  const { pub } = await spring();
  const held = async () => {
    const { season, fame, shame } = await asking(pub, 'hall');
    return [season, ...[...fame, ...shame].map(({ feat, names }) => `${feat}: ${names.join(' ')}`)];
  };
  expect((await held()).slice(0, 2)).toEqual([null, 'score: Anna']);
  clockAt('2026-03-13T23:00');
  expect(await held()).toEqual([
    'March',
    'score: Cleo',
    'aus: Ben',
    'safeRun: Cleo Anna',
    'losses: Ben',
    'gin: Ben',
    'losingRun: Ben',
  ]);
});

test('equal scores share a place', async () => {
  const pub = new Pub().play(...lostBy('Ben'));
  await asking(pub, 'setLeague', { minGames: 1 });
  expect((await asking(pub, 'league')).rows.map(({ place }) => place)).toEqual([1, 1, 3]);
});

test('an undone or corrected entry counts for nothing', async () => {
  const pub = new Pub().play(...START, 'Anna owes dropped', 'undo', 'Cleo owes dropped', '111', '221', '641');
  pub.play('rev 6 was 665', 'rev 7 was 652', 'rev 5 was nothing');
  expect(await league(pub)).toEqual([]);
  pub.play('Ben loses to 111', 'Ben loses to 111', 'undo', 'Cleo loses to 111', 'Cleo loses to 111');
  const { rows } = await asking(pub, 'league');
  expect(rows.map(({ name, losses, gin, julies }) => [name, losses, gin, julies])).toEqual([
    ['Anna', 0, 0, 0],
    ['Ben', 0, 0, 0],
    ['Cleo', 1, 0, 0],
  ]);
  expect((await rowOf(pub, 'Anna')).aus).toBe(0);
});

test('a game that everyone left is no game', async () => {
  expect(await league(new Pub().play('new namibia Anna Ben', 'Ben leaves'))).toEqual([]);
});

test('a seat that is renamed in mid-game takes its figures along', async () => {
  const pub = new Pub().play(...START, 'Ben owes dropped', 'Ben loses to 111', 'Ben becomes Dirk', 'Dirk loses to 111');
  expect([await rowOf(pub, 'Ben'), await rowOf(pub, 'Dirk')]).toMatchObject([undefined, { legs: 2, gin: 1 }]);
});

test('two merged names that shared a table played one game', async () => {
  const pub = new Pub().play(...lostBy('Cleo'));
  await asking(pub, 'mergePeople', { from: idOf(pub, 'Cleo'), into: idOf(pub, 'Anna') });
  expect(await league(pub)).toEqual(['Ben 0/1', 'Anna 1/1']);
});

test.each([
  [{ seasons: [{ name: 'A', from: '2026-03-02', to: '2026-03-01' }] }, 'seasons[0].to must not be before'],
  [{ seasons: [{ name: 'A', from: '2026-02-30' }] }, 'seasons[0].from must be a date'],
  [{ seasons: [{ name: 'A' }, { name: 'a' }] }, 'a name of their own'],
  [{ minGames: 0 }, 'minGames must be a whole number'],
])('%j is refused', async (change, detail) => {
  expect((await asking(new Pub(), 'setLeague', change)).detail).toContain(detail);
});
