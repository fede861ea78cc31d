import path from 'node:path';
import { expect, test } from 'vitest';
import { newcomer } from '../../../electron/host/roster/people';
import { knobel } from '../cli';
import { contentsOf, fileWith, freshFolder } from '../folder';
import { Pub } from '../pub';

test('players import tells what it did, and players list shows it', async () => {
  const data = freshFolder();
  const players = async (...args) => (await knobel('players', ...args, '--data', data)).stdout;
  expect(await players('list', '--json')).toBe('[]\n');
  expect(
    (await players('import', fileWith('Name;Team;Paid\nUte;Kudu;5\nOla;\nute;Kudu\nTotal;;5'))).split('\n'),
  ).toEqual([
    '  line 2  Ute (Kudu): new',
    '  line 3  Ola: new',
    '  line 4  ute (Kudu): also in line 2, and counts once',
    'Left out:',
    '  line 1  Name, Team, Paid: headings',
    '  line 5  Total, 5: a total',
    'Columns left out: Paid',
    '2 names added.',
    '',
  ]);
  expect(await players('list')).toBe('Ola\nUte  Kudu\n');
  expect(JSON.parse(await players('list', '--json'))).toEqual([
    { name: 'Ola', team: null },
    { name: 'Ute', team: 'Kudu' },
  ]);
});

test('--column settles a doubt', async () => {
  const [data, file] = [freshFolder(), fileWith('Player 1,Player 2,Side\nUte,Ola,Kudu')];
  await knobel('players', 'import', file, '--column', 'name=Player 2', '--column', 'team=C', '--data', data);
  expect((await knobel('players', 'list', '--data', data)).stdout).toBe('Ola  Kudu\n');
  expect((await knobel('players', 'import', file, '--column', 'age=A', '--data', data)).stderr).toContain(
    'FIELD is one of',
  );
});

test('beside a running Knobel, list works without the erased, and import points to the console', async () => {
  const { host, data } = new Pub();
  host.settings.save({ roster: [newcomer('Ute'), { ...newcomer('Former player 1'), erased: true }] });
  expect((await knobel('players', 'list', '--data', data)).stdout).toBe('Ute\n');
  expect(await knobel('players', 'import', fileWith('Ola'), '--data', data)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('on its console instead'),
  });
});

test.each([
  ['Settle it with --column name="A" | --column name="B"', () => fileWith('Nel,Piet')],
  ['Settle it with --merged yes', () => fileWith('Name,Team\nUte,Kudu\nOla,\nPiet,')],
  ['line 3  Ute (Oryx): also in line 2', () => fileWith('Name,Team\nUte,Kudu\nUte,Oryx')],
  ['over 5 MB', () => fileWith(Buffer.alloc(5e6 + 1, 'a'))],
  ['does not exist', () => path.join(freshFolder(), 'list.csv')],
  ['it is a folder', freshFolder],
])('a refusal exits 1 and stores nothing: %s', async (message, file) => {
  const data = freshFolder();
  expect(await knobel('players', 'import', file(), '--data', data)).toMatchObject({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
  expect(contentsOf(data)).toEqual({});
});
