import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { root } from '../../scripts/checkout/paths.js';
import { checkoutWith, folderWith, launch } from './checkout';

const HOST = "console.log(process.argv.slice(2).join(' '), 'at http://127.0.0.1:4321/');";

function checkoutWithTsx(cli: string): string {
  const checkout = checkoutWith(cli);
  symlinkSync(join(root, 'node_modules/tsx'), join(checkout, 'node_modules/tsx'));
  return checkout;
}

const start = (env: NodeJS.ProcessEnv) =>
  launch(process.execPath, ['scripts/launch.js', 'start', '--demo'], checkoutWithTsx(HOST), env).ended;

const electronThat = (script: string) => ({
  DISPLAY: ':0',
  ELECTRON_OVERRIDE_DIST_PATH: folderWith({ electron: `#!/bin/sh\n${script}` }),
});

// The stand-ins for Electron are shell scripts, and only on Linux does DISPLAY decide.
describe.runIf(process.platform === 'linux')('npm start', () => {
  test('opens the desktop app with its arguments', async () => {
    const run = await start(electronThat('echo "desktop $*"'));

    expect(run.stdout).toMatch(/^desktop .* --demo\n$/);
    expect(run.stdout.includes('--no-sandbox')).toBe(process.getuid?.() === 0);
    expect(run.exitCode).toBe(0);
  });

  test.each([
    ['asks for X11 where Wayland offers it', ':0', true],
    ['stays on a Wayland that has no X11', undefined, false],
  ])('%s', async (_, DISPLAY, asked) => {
    const run = await start({ ...electronThat('echo "desktop $*"'), WAYLAND_DISPLAY: 'wayland-0', DISPLAY });

    expect(run.stdout).toMatch(/^desktop /);
    expect(run.stdout.includes('--ozone-platform=x11')).toBe(asked);
  });

  test('with no display says so, serves, and gives the tunnel to the real port', async () => {
    const run = await start({ USER: 'anna', SSH_CONNECTION: '192.0.2.1 50000 192.0.2.7 22' });

    expect(run.stderr).toMatch(/^There is no display, so Knobel is served for a browser instead\.$/m);
    expect(run.stdout).toContain('serve --demo at http://127.0.0.1:4321/');
    expect(run.stdout).toContain('ssh -L 4321:127.0.0.1:4321 anna@192.0.2.7');
  });

  test('with no Electron serves, and offers no tunnel', async () => {
    const run = await start({ DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: folderWith({}) });

    expect(run.stderr).toMatch(/^Electron's binary is not at .*, so Knobel is served for a browser instead\.$/m);
    expect(run.stdout).toBe('serve --demo at http://127.0.0.1:4321/\n');
  });

  test('when Electron dies at once says why, and serves', async () => {
    const complaint = 'electron: error while loading shared libraries: libnss3.so: cannot open shared object file';
    const run = await start(electronThat(`echo "${complaint}" >&2; exit 127`));

    expect(run.stderr).toContain("Electron can't start (the system lacks libnss3.so), so Knobel is served");
    expect(run.stdout).toContain('http://127.0.0.1:4321/');
  });

  test('ends the host when npm is told to end', async () => {
    const checkout = checkoutWithTsx(`
      const alive = setTimeout(() => {}, 60_000);
      process.on('SIGTERM', () => { console.log('host ended'); clearTimeout(alive); });
      ${HOST}`);
    const { child, output, ended } = launch('npm', ['start', '-s'], checkout);
    await expect.poll(() => output.stdout, { timeout: 30_000 }).toContain('ssh -L');

    child.kill('SIGTERM');

    expect((await ended).stdout).toContain('host ended');
  });
});
