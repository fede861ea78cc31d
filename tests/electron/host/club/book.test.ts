import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { restore } from '../../../../electron/host/backup/restore';
import { saveBackup } from '../../../../electron/host/backup/save';
import { knobel } from '../../cli';
import { contentsOf, freshFolder } from '../../folder';
import { asking } from '../../page';
import { Club, TARIFF } from './club';

const THREE = ['new schocken Anna Ben Cleo', 'Anna starts'];
const BEN_LOSES = [...THREE, 'Ben takes the leg', 'Ben takes the leg'];
const bookOf = (club) => path.join(club.data, 'club-book.jsonl');

test('a pub without a currency has no book, and can’t write in one', async () => {
  const club = new Club().play(...BEN_LOSES);
  expect(await asking(club, 'setTariff', TARIFF)).toMatchObject({ why: 'no-currency' });
  expect([await club.owed(), fs.existsSync(bookOf(club))]).toEqual([{}, false]);
});

test('a year that can be checked on paper', async () => {
  const club = await new Club().openBook();
  // January. Dues 2.00 each. Anna's Aus 0.20. Ben: a leg 0.50 and three forfeits 0.90. Cleo: a leg and the game 1.50.
  club.play(
    ...THREE,
    '111',
    '542',
    '643',
    ...Array(3).fill('Ben owes out-of-turn'),
    'Cleo takes the leg',
    'Cleo takes the leg',
  );
  await club.book('payment', 'Anna', 500);
  expect(await club.owed()).toEqual({ Anna: -280, Ben: 340, Cleo: 350 });

  // June. The tariff changes during the first game, which Ben loses for 2.00. In the second, his Aus costs the others 1.00 each, and Dirk the leg, now free.
  club
    .at('2026-06-05T19:00')
    .play('new schocken Anna Ben Dirk', 'Anna starts', 'Ben takes the leg')
    .at('2026-06-05T19:10');
  await club.must('setTariff', { ...TARIFF, leg: 0, aus: 100, ausPaidBy: 'others', dues: 900 });
  club.play('Ben takes the leg').at('2026-06-06T01:00').play('rematch', '111', '542', '643');
  await club.book('charge', 'Cleo', 300, { note: 'absent' });
  await club.book('spending', null, 450, { note: 'dice' });
  await club.book('payment', 'Ben', 7400);
  await club.must('reverseEntry', { number: 6 });
  await club.book('payment', 'Ben', 740);
  club.at('2026-12-04T19:00').restart();
  await club.book('donation', null, 1000);
  await club.book('refund', 'Ben', 40);

  expect(await club.owed()).toEqual({ Anna: 20, Ben: 40, Cleo: 650, Dirk: 300 });
  const june = await club.must('cashReport', { from: '2026-06-01', to: '2026-06-30' });
  expect(june.accounts[1]).toMatchObject({ name: 'Ben', before: 340, charged: 400, paid: 740, owes: 0 });
  expect(june.till).toEqual({
    before: 500,
    payments: 740,
    fees: 0,
    donations: 0,
    spending: -450,
    after: 790,
    elsewhere: 0,
  });
  expect(june.entries.map(({ reversed }) => reversed)).toEqual([false, true, false, false]);
  expect((await club.must('cashReport', {})).till.after).toBe(1750);
  expect(JSON.parse((await knobel('balances', '--json', '--data', club.data)).stdout)[2]).toEqual({
    name: 'Cleo',
    owes: 650,
  });
  const { file } = await club.must('exportCash', { language: 'de', format: 'csv' });
  expect(Buffer.from(file, 'base64').toString()).toContain('Cleo;"0,00";"6,50";"0,00";"6,50"');
});

test('a game that is set up one night and played the next is priced and dated when it is played', async () => {
  const club = (await new Club().openBook()).play('new schocken Anna Ben').at('2026-01-16T18:00');
  await club.must('setTariff', { ...TARIFF, game: 500 });
  club.at('2026-01-16T19:00').play('Anna starts', 'Ben takes the leg').at('2026-01-23T19:00').play('Ben takes the leg');
  expect(await club.owed({ to: '2026-01-15' })).toEqual({});
  expect(await club.owed({ to: '2026-01-16' })).toEqual({ Anna: 200, Ben: 200 });
  expect(await club.owed()).toEqual({ Anna: 400, Ben: 1000 });
});

test('nothing is charged while there is no currency, and the tariff is there again afterwards', async () => {
  const club = (await new Club().openBook()).at('2026-01-09T19:01');
  await club.must('setPreferences', { currency: null });
  club.play(...BEN_LOSES).at('2026-01-09T20:00');
  await club.must('setPreferences', { currency: 'GBP' });
  expect([await club.owed(), await club.must('tariff', {})]).toEqual([{}, TARIFF]);
  expect(await club.play('rematch', 'Anna loses the game').owed()).toMatchObject({ Ben: 200 });
});

test('legs set in mid-round are charged at once', async () => {
  const club = (await new Club().openBook({ ...TARIFF, dues: 0 })).play(...THREE, '542');
  expect(await club.owed()).toEqual({});
  expect(await club.play('set legs 0-1-0').owed()).toEqual({ Ben: 50 });
});

test('a book that has gone is reported', async () => {
  const club = (await new Club().openBook()).restart();
  expect(club.notices).toEqual([]);
  expect(club.restart(() => fs.rmSync(bookOf(club))).notices).toEqual([{ kind: 'book-missing' }]);
});

test('an undo and a correction put the money right by themselves', async () => {
  const club = (await new Club().openBook({ ...TARIFF, dues: 0 })).play(...BEN_LOSES);
  expect(await club.owed()).toEqual({ Ben: 200 });
  club.play('undo');
  expect(await club.owed()).toEqual({ Ben: 50 });
  club.play('rev 3 was Cleo takes the leg');
  expect(await club.owed()).toEqual({ Cleo: 50 });
});

test('a leaver still pays for his leg, and stand-ins and practice games pay nothing', async () => {
  const club = await new Club().openBook();
  club.play(...THREE, { type: 'join', name: 'Player 4' }, 'Ben takes the leg', 'Ben leaves', '3 takes the leg');
  club.play({ type: 'new-game', rules: 'schocken', players: ['Anna', 'Eva'], practice: true }, 'Anna loses the game');
  expect(await club.owed()).toEqual({ Anna: 200, Ben: 250, Cleo: 200 });
});

test('balances follow a rename and a merge, with dues once a night, and erasing keeps the totals', async () => {
  const club = (await new Club().openBook()).play(...BEN_LOSES, 'new schocken Anna Benny', 'Benny loses the game');
  await club.book('payment', 'Benny', 100, { note: 'from benny’s father' });
  await club.must('changePerson', { id: club.idOf('Cleo'), name: 'Chloe' });
  await club.must('mergePeople', { from: club.idOf('Benny'), into: club.idOf('Ben') });
  expect(await club.owed()).toEqual({ Anna: 200, Ben: 400, Chloe: 200 });
  await club.must('erasePerson', { id: club.idOf('Ben') });
  await club.book('payment', 'Anna', 50);
  expect(await club.owed()).toEqual({ Anna: 150, Chloe: 200, 'Former player 1': 400 });
  expect(fs.readFileSync(bookOf(club), 'utf8')).not.toMatch(/ben/i);
});

test('nothing is reversed twice, and bad entries are refused with the cause', async () => {
  const club = (await new Club().openBook()).play(...THREE);
  await club.book('payment', 'Anna', 100);
  await club.must('reverseEntry', { number: 2 });
  const before = contentsOf(club.data);
  const refusals = [
    ['reverseEntry', { number: 2 }],
    ['reverseEntry', { number: 1 }],
    ['bookMoney', { kind: 'payment', cents: 1 }],
    ['bookMoney', { kind: 'spending', cents: 1, night: '2026-01-10' }],
    ['bookMoney', { kind: 'spending', cents: 0.5 }],
  ].map(async (each) => (await asking(club, ...each)).why ?? 'malformed');
  expect(await Promise.all(refusals)).toEqual(['no-entry', 'no-entry', 'no-member', 'future', 'malformed']);
  expect(contentsOf(club.data)).toEqual(before);
});

test('a torn last line is passed over, and a damaged one is reported without costing those after it', async () => {
  const club = (await new Club().openBook()).play(...THREE);
  for (const cents of [1, 10, 100]) await club.book('charge', 'Anna', cents);
  club.restart(() =>
    fs.writeFileSync(
      bookOf(club),
      `${fs.readFileSync(bookOf(club), 'utf8').replace('"cents":10,', '"cen')}{"number":5,"ti`,
    ),
  );
  await club.book('charge', 'Anna', 1000);
  expect(await club.must('cashReport', {})).toMatchObject({ accounts: [{ owes: 1101 }], damaged: 1 });
});

test('the number of a damaged last line is not given out again', async () => {
  const club = (await new Club().openBook()).play(...THREE);
  await club.book('charge', 'Anna', 10);
  club.restart(() =>
    fs.writeFileSync(bookOf(club), fs.readFileSync(bookOf(club), 'utf8').replace('"cents":10,', '"cen')),
  );
  await club.book('charge', 'Anna', 1000);
  expect(fs.readFileSync(bookOf(club), 'utf8').match(/(?<="number":)\d+/g)).toEqual(['1', '2', '3']);
});

test('the book is in a backup, and a restore brings it back as it was', async () => {
  const club = (await new Club().openBook()).play(...BEN_LOSES);
  const [owed, file] = [await club.owed(), path.join(freshFolder(), 'club.zip')];
  await saveBackup(club.host, file);
  await club.book('payment', 'Ben', 400);
  expect(await restore(club.host, file)).not.toHaveProperty('code');
  await club.book('payment', 'Anna', 200);
  expect(await club.owed()).toEqual({ ...owed, Anna: 0 });
});

test('restoring a backup from before the book leaves no book', async () => {
  const [club, file] = [new Club().play(...BEN_LOSES), path.join(freshFolder(), 'club.zip')];
  await saveBackup(club.host, file);
  await (await club.openBook()).book('charge', 'Ben', 400);
  await restore(club.host, file);
  expect([await club.owed(), fs.existsSync(bookOf(club))]).toEqual([{}, false]);
});

test('the network learns tonight’s fines and the total raised only if the venue shows them', async () => {
  const club = (await new Club().openBook()).play(...BEN_LOSES);
  await club.book('charge', 'Anna', 999);
  await club.book('donation', null, 700, { night: '2026-01-08' });
  await club.book('fee', 'Anna', 500);
  const seen = () => asking(club, 'takings', {}, { kind: 'watcher' });
  expect(await seen()).toEqual({ fines: [], raised: null });
  await club.must('setPreferences', { finesOnTv: true, appeal: { target: 10_000, from: '2026-01-09' } });
  expect(await seen()).toEqual({ fines: [{ name: 'Ben', cents: 200 }], raised: 500 });
});
