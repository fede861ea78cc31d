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
  expect(await players('import', fileWith('Name;Team\nUte;Kudu\nOla;\nute;'))).toMatch(
    /line 4 +ute +also in line 2\n\nNew \(2\)\n +line 2 +Ute +Kudu\n +line 3 +Ola\n\n2 names added\.\n$/,
  );
  expect(await players('list')).toBe('Ola\nUte  Kudu\n');
  expect(JSON.parse(await players('list', '--json'))).toEqual([
    { name: 'Ola', team: null },
    { name: 'Ute', team: 'Kudu' },
  ]);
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
  ['Line 1: “Nel,Piet” could be', () => fileWith('Nel,Piet')],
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
