import { mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { npmCommand } from '../../scripts/processes/npm.js';
import { checkoutWith, launch } from './checkout';

const knobel = (checkout: string) => launch(process.execPath, ['scripts/knobel.js'], checkout).ended;

test("the CLI gets stdout, the exit code and the caller's folder", async () => {
  const checkout = checkoutWith(`
    console.log(JSON.stringify([process.cwd(), ...process.argv.slice(2)]));
    process.exitCode = 3;`);
  const folder = join(checkout, 'electron');

  const run = await launch(...npmCommand(['run', '-s', 'knobel', '--', 'replay', 'a game.json']), folder).ended;

  expect(JSON.parse(run.stdout)).toEqual([folder, 'replay', 'a game.json']);
  expect(run.stderr).toContain('Building');
  expect(run.exitCode).toBe(3);
});

test('launches at the same time share one build, and a later one builds nothing', async () => {
  const checkout = checkoutWith("console.log('ran')");

  const together = await Promise.all([knobel(checkout), knobel(checkout), knobel(checkout)]);

  expect(together.map(({ stdout }) => stdout)).toEqual(['ran\n', 'ran\n', 'ran\n']);
  expect(await knobel(checkout)).toEqual({ stdout: 'ran\n', stderr: '', exitCode: 0 });
  expect(readFileSync(join(checkout, 'builds.log'), 'utf8')).toBe('built\n');
});

test('a lock left behind by a power cut is taken over', async () => {
  const checkout = checkoutWith("console.log('ran')");
  const lockFile = join(checkout, 'out/.prepare.lock');
  mkdirSync(join(checkout, 'out'));
  writeFileSync(lockFile, '');
  utimesSync(lockFile, 0, 0);

  expect(await knobel(checkout)).toMatchObject({ stdout: 'ran\n', exitCode: 0 });
});

test('a failed build stops the command', async () => {
  const checkout = checkoutWith("console.log('ran')");
  writeFileSync(join(checkout, 'node_modules/electron-vite/bin/electron-vite.js'), 'process.exit(1)');

  expect(await knobel(checkout)).toEqual({ stdout: '', stderr: 'Building Knobel…\nThe build failed.\n', exitCode: 1 });
});
