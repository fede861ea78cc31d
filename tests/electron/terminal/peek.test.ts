import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { launch } from '../cli';
import { fileWith, freshFolder } from '../folder';

const stopped = (stderr) => ({ exitCode: 1, stdout: '', stderr });

describe.each(['league', 'players list'])('%s', (command) => {
  const run = (args, env) => launch([...command.split(' '), '--json', ...args], { env }).ended;

  test('exits 1 on a named folder that is missing, and does not make it', async () => {
    const data = path.join(freshFolder(), 'nowhere');
    const told = `The data folder ${data} does not exist.`;
    expect(await run(['--data', data])).toEqual(stopped(`${told} Check --data.\n`));
    expect(await run([], { KNOBEL_DATA: data })).toEqual(stopped(`${told} Check KNOBEL_DATA.\n`));
    expect(fs.existsSync(data)).toBe(false);
  });

  test('exits 1 on the usual folder before it is made', async () => {
    const home = freshFolder();
    const ended = await run([], { KNOBEL_DATA: '', HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home });
    expect(ended).toEqual(stopped(expect.stringContaining(home)));
    expect(ended.stderr).toMatch(/does not exist\. Name another with --data\.\n$/);
  });

  test('has no complaint about an empty folder', async () => {
    expect(await run(['--data', freshFolder()])).toEqual({ exitCode: 0, stdout: '[]\n', stderr: '' });
  });

  test('exits 1 on a file that is no folder', async () => {
    const data = fileWith('Ben');
    expect(await run(['--data', data])).toEqual(stopped(expect.stringContaining(`${data} can’t be read: `)));
  });
});

test('league names the folder whose games can’t be listed, in one line', async () => {
  const data = freshFolder();
  fs.writeFileSync(path.join(data, 'tables'), '');
  expect(await launch(['league', '--data', data]).ended).toEqual(
    stopped(`The data folder ${data} can’t be read: a file is in the way of a folder. Check --data.\n`),
  );
});
