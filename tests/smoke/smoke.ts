import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium, expect } from '@playwright/test';
import { sandboxFlags } from '../../scripts/desktop/window';
import { callerFolder } from '../../scripts/processes/npm.js';
import { Stop } from '../../scripts/processes/stop.js';
import { expectPages, playRound } from './answers';
import { freePort, Launches, PATIENT } from './launches';

async function tryCommand(launches: Launches, data: string): Promise<void> {
  const port = await freePort();
  const server = await launches.start('serve', '--port', port, '--data', data);
  await server.untilAnswering(port);
  await expectPages(port);
  await playRound(port);
}

async function tryApp(launches: Launches, data: string): Promise<void> {
  const [port, debugPort] = await Promise.all([freePort(), freePort()]);
  const flags = [...sandboxFlags, '--data', data];
  const app = await launches.start(
    ...flags,
    '--port',
    port,
    '--dice',
    'no-such-port',
    `--remote-debugging-port=${debugPort}`,
  );
  await app.untilAnswering(port);
  await playRound(port);

  // The fuses keep a debugger out of the main process, but not out of its windows.
  await app.untilAnswering(debugPort);
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${debugPort}`, { noDefaults: true });
  const [windows] = browser.contexts();
  const window = windows?.pages()[0] ?? (await windows?.waitForEvent('page', PATIENT));
  if (!window) throw new Stop('The app has no window.');
  await expect(window.getByTestId('bank'), 'the window shows the round').toHaveText('12', PATIENT);

  if (process.env.XDG_SESSION_TYPE === 'wayland' && process.env.DISPLAY) {
    const { commandLine } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getInfo');
    expect(commandLine, 'the app has moved to X11').toContain('--ozone-platform=x11');
  }

  const log = (): string => fs.readFileSync(path.join(data, 'logs/knobel.log'), 'utf8');
  await expect.poll(log, { message: 'the serial module loads', ...PATIENT }).toContain('No dice at no-such-port');

  const second = await launches.start(...flags);
  await expect.poll(second.ending, { message: 'a second launch gives way', ...PATIENT }).toBe(0);
  await expectPages(port);

  await Promise.all(
    window
      .context()
      .pages()
      .map((page) => page.close()),
  );
  await expect.poll(app.ending, { message: 'the app ends with its window', ...PATIENT }).toBe(0);
}

/** Starts a packaged app or an installed command on a throwaway folder, and scores a round in it. */
export default async function smoke([kind, program]: readonly string[]): Promise<number> {
  if (!program || (kind !== 'app' && kind !== 'command')) throw new Stop('Usage: smoke app|command EXECUTABLE');
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'knobel-smoke-'));
  const launches = new Launches(path.resolve(callerFolder(), program), scratch);
  try {
    await (kind === 'app' ? tryApp : tryCommand)(launches, path.join(scratch, 'pub data'));
    console.log(`${program} started, and scored a round.`);
    return 0;
  } finally {
    await launches.end();
    await fs.promises.rm(scratch, { recursive: true, force: true, maxRetries: 5 }).catch(console.error);
  }
}
