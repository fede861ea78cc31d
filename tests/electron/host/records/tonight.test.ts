import { expect, test, vi } from 'vitest';
import { nightOf, spanOf } from '../../../../electron/host/night';
import { asking } from '../../page';
import { Pub, START } from '../../pub';
import { clockAt, idOf, lostBy, rowOf } from './nights';

const tonight = (pub, name) => rowOf(pub, name, 'tonight');
const settle = (pub, name, debt, back) => asking(pub, 'settle', { id: idOf(pub, name), debt, back });

test.each([
  ['2026-03-06T23:59', '2026-03-06'],
  ['2026-03-07T05:59', '2026-03-06'],
  ['2026-03-07T06:00', '2026-03-07'],
  ['2026-03-29T05:59', '2026-03-28'],
  ['2026-03-29T06:00', '2026-03-29'],
  ['2026-10-25T05:59', '2026-10-24'],
  ['2027-01-01T00:00', '2026-12-31'],
])('%s belongs to the night of %s, in any time zone and as the clocks change', (local, night) => {
  for (const zone of ['Europe/Berlin', 'Pacific/Auckland', 'America/Los_Angeles']) {
    vi.stubEnv('TZ', zone);
    const time = new Date(local).getTime();
    const [start, end] = spanOf({ from: night, to: night });
    expect([nightOf(time), start <= time && time < end], zone).toEqual([night, true]);
  }
});

test('tonight counts all tables, and turns over at six', async () => {
  clockAt('2026-03-06T22:00');
  const pub = new Pub().play(...lostBy('Ben'), 'bought').playAt(2, ...lostBy('Ben', 'Ben Dirk'));
  clockAt('2026-03-07T05:59');
  expect(await tonight(pub, 'Ben')).toMatchObject({ games: 2, losses: 2, beer: { owed: 1, paid: 1 } });
  clockAt('2026-03-07T06:00');
  expect((await asking(pub, 'tonight')).rows).toEqual([]);
});

test('gin outlives its game, and can be served afterwards and taken back', async () => {
  const pub = new Pub().play(...START, 'Ben owes dropped', 'Ben owes goats', 'Ben owes julie-grabbed');
  pub.play('Ben served dropped', 'new knoble Anna Cleo');
  expect((await tonight(pub, 'Ben')).gin).toEqual({ owed: 1, paid: 1, settled: 0 });

  const twice = await Promise.all([settle(pub, 'Ben', 'gin'), settle(pub, 'Ben', 'gin')]);
  expect(twice).toEqual([{}, { code: 'nothing-to-settle' }]);
  expect((await tonight(pub.restart(), 'Ben')).gin).toEqual({ owed: 0, paid: 2, settled: 1 });
  await settle(pub, 'Ben', 'gin', true);
  expect((await tonight(pub, 'Ben')).gin).toEqual({ owed: 1, paid: 1, settled: 0 });
});

test('serving a gin leaves the rows where they are', async () => {
  const pub = new Pub().play(...START, 'Ben owes dropped', 'Cleo owes dropped');
  await settle(pub, 'Ben', 'gin');
  expect((await asking(pub, 'tonight')).rows.map(({ name }) => name)).toEqual(['Ben', 'Cleo', 'Anna']);
});

test('a debt that still shows on a table is settled there', async () => {
  const pub = new Pub().play(...lostBy('Ben'), 'Ben owes dropped');
  await settle(pub, 'Ben', 'beer');
  await settle(pub, 'Ben', 'gin');
  expect([pub.view.bought, pub.view.players[1].owes, pub.host.settings.current.tab]).toEqual([true, [], null]);
});

test('but not on a table left standing last week', async () => {
  clockAt('2026-03-06T22:00');
  const pub = new Pub().play(...lostBy('Ben'));
  clockAt('2026-03-13T22:00');
  await settle(pub.playAt(2, ...lostBy('Ben'), 'rematch'), 'Ben', 'beer');
  expect([pub.view.bought, (await tonight(pub, 'Ben')).beer.owed]).toEqual([false, 0]);
});

test('serving last week’s gin does not cancel tonight’s', async () => {
  clockAt('2026-03-06T22:00');
  const pub = new Pub().play(...lostBy('Ben'), 'Ben owes dropped');
  clockAt('2026-03-13T22:00');
  pub.play('rematch', 'Ben served dropped', 'Ben owes dropped');
  expect((await tonight(pub, 'Ben')).gin).toMatchObject({ owed: 1, paid: 1 });
});

test('a round that is marked as bought, and after an undo bought at the table too, counts once', async () => {
  const pub = new Pub().play(...lostBy('Ben'), 'rematch');
  await settle(pub, 'Ben', 'beer');
  pub.play('undo', 'bought', ...lostBy('Ben'));
  expect((await tonight(pub, 'Ben')).beer).toEqual({ owed: 1, paid: 1, settled: 0 });
  expect(await settle(pub, 'Ben', 'beer', true)).toEqual({ code: 'nothing-to-settle' });
});

test('and so does a gin', async () => {
  const pub = new Pub().play(...START, 'Ben owes dropped', 'new namibia Anna Ben');
  await settle(pub, 'Ben', 'gin');
  pub.play('undo', 'Ben served dropped', ...START, 'Ben owes dropped');
  expect((await tonight(pub, 'Ben')).gin).toEqual({ owed: 1, paid: 1, settled: 0 });
});

test('Bought pays a round that is owed, and not one that is back on its table', async () => {
  const pub = new Pub().playAt(2, ...lostBy('Ben'), 'rematch');
  await settle(pub, 'Ben', 'beer');
  await settle(pub.playAt(2, 'undo').play(...lostBy('Ben'), 'rematch'), 'Ben', 'beer');
  expect((await tonight(pub, 'Ben')).beer).toEqual({ owed: 0, paid: 2, settled: 2 });
});

test('a round bought under a merged name goes with that name when it is separated', async () => {
  const pub = new Pub().play(...lostBy('Ana', 'Ana Ben'), ...lostBy('Ben', 'Anna Ben'));
  const ana = idOf(pub, 'Ana');
  await asking(pub, 'mergePeople', { from: ana, into: idOf(pub, 'Anna') });
  await settle(pub, 'Anna', 'beer');
  await asking(pub, 'separatePerson', { id: ana });
  expect((await tonight(pub, 'Ana')).beer).toEqual({ owed: 0, paid: 1, settled: 1 });
});

test('a settlement that was stored without its game pays any round', async () => {
  const pub = new Pub().play(...lostBy('Ben'), 'rematch');
  pub.host.settings.save({ tab: { night: nightOf(Date.now()), settled: [{ id: idOf(pub, 'Ben'), debt: 'beer' }] } });
  expect((await tonight(pub.restart(), 'Ben')).beer).toEqual({ owed: 0, paid: 1, settled: 1 });
  expect(await settle(pub, 'Ben', 'beer', true)).toEqual({});
});
