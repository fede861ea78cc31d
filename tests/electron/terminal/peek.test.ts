import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { launch } from '../cli';
import { fileWith, freshFolder } from '../folder';

describe.each(['league', 'players list'])('%s', (command) => {
  const run = (args, env) => launch([...command.split(' '), '--json', ...args], { env }).ended;
  const empty = (stderr) => ({ exitCode: 0, stdout: '[]\n', stderr });

  test('says that a named folder is missing, and does not make it', async () => {
    const data = path.join(freshFolder(), 'nowhere');
    const told = `The data folder ${data} does not exist, so there is nothing to list.`;
    expect(await run(['--data', data])).toEqual(empty(`${told} Check --data.\n`));
    expect(await run([], { KNOBEL_DATA: data })).toEqual(empty(`${told} Check KNOBEL_DATA.\n`));
    expect(fs.existsSync(data)).toBe(false);
  });

  test('has no complaint about an empty folder, or the usual one before it is made', async () => {
    const home = freshFolder();
    expect(await run(['--data', freshFolder()])).toEqual(empty(''));
    expect(await run([], { KNOBEL_DATA: '', HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home })).toEqual(empty(''));
  });

  test('says that a file is no folder', async () => {
    expect(await run(['--data', fileWith('Ben')])).toEqual(empty(expect.stringContaining('a file is in the way')));
  });
});
