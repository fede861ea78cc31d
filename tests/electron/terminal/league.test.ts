import { expect, test } from 'vitest';
import { csvOf } from '../../../electron/files/spreadsheet';
import { knobel } from '../cli';
import { freshFolder } from '../folder';
import { lostBy } from '../host/records/nights';
import { asking } from '../page';
import { Pub } from '../pub';

const played = () => new Pub().play(...lostBy('Ben', '=1+1 Ben'), ...lostBy('Cleo').slice(0, -1), ...lostBy('Ben'));

test('league --json lists all who have finished a game, beside a running Knobel', async () => {
  const { stdout } = await knobel('league', '--data', played().data, '--json');
  expect(JSON.parse(stdout)).toMatchObject([
    { name: '=1+1', games: 1, losses: 0, legs: 0, aus: 2, julies: null, atLeast: ['aus'] },
    { name: 'Anna', games: 1, losses: 0, legs: 0, aus: null },
    { name: 'Cleo', games: 1, losses: 0, legs: 0 },
    { name: 'Ben', games: 2, losses: 2, legs: 4 },
  ]);
});

test('it prints a table, a season or CSV', async () => {
  const pub = played();
  await asking(pub, 'setLeague', { seasons: [{ name: 'Old times', to: '1999-12-31' }] });
  const league = async (...args) => (await knobel('league', '--data', pub.data, ...args)).stdout;
  expect(await league()).toMatch(/Ben +2 +2 +0\.83 +2\.40 +4 /);
  expect(await league('--season', 'old TIMES', '--json')).toBe('[]\n');
  expect(await league('--csv')).toMatch(/^\ufeff.*\r\n[^,]*,'=1\+1,1,0,0\.50,/);
});

test.each([
  [[], 'League · All time · 2 games'],
  [['--from', '2000-03-06'], 'League · Since 6 March 2000 · 2 games'],
  [['--season', 'old times'], 'League: Old times · Up to 31 December 1999 · 0 games'],
])('with %j the table is headed %s', async (args, heading) => {
  const pub = played();
  await asking(pub, 'setLeague', { seasons: [{ name: 'Old times', to: '1999-12-31' }] });
  expect((await knobel('league', '--data', pub.data, ...args)).stdout.split('\n')[0]).toBe(heading);
});

test.each([
  [['--season', 'Spring'], 'There is no season “Spring”'],
  [['--from', '6.3.2026'], '--from must be a date such as 2026-03-06'],
])('%j is refused', async (args, message) => {
  expect(await knobel('league', '--data', freshFolder(), ...args)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ['=1+1', "'=1+1"],
  ['@home', "'@home"],
  ['-Ben', "'-Ben"],
  ['007', "'007"],
  ['1/2', "'1/2"],
  ['1e3', "'1e3"],
  ['True', "'True"],
  ['Lee', 'Lee'],
  ['Zoë 2', 'Zoë 2'],
  ['a;=1', '"a;=1"'],
  ['"Q", Jr.', '"""Q"", Jr."'],
])('in a CSV, the name %s is written %s', (name, cell) => {
  expect(csvOf([['1', name]], ',', [1])).toBe(`\ufeff1,${cell}\r\n`);
});
