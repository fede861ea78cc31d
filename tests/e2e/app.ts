import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { _electron } from '@playwright/test';

/** `knobel serve`, with its pages in Chromium. A second launch gets the port of the first. */
export async function inBrowser(warm, data, options = {}) {
  const { args = [], locale, reducedMotion, path = '/' } = options;
  const server = spawn(
    process.execPath,
    ['out/main/cli.cjs', 'serve', '--port', String(warm.port), '--data', data, ...args],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  if (!line) throw new Error('knobel serve did not start. It has printed why.');
  const origin = /http:\/\/[\d.:]+/.exec(line)[0];
  const { context, giveBack } = await warm.lend(origin, locale);
  const open = async (path) => {
    const page = await context.newPage();
    await page.emulateMedia({ reducedMotion });
    await page.goto(origin + path);
    return page;
  };
  const stopHost = async () => {
    if (server.exitCode === null && server.kill()) await once(server, 'exit');
  };
  const quit = async () => {
    await giveBack();
    await stopHost();
  };
  return { origin, context, page: await open(path), open, stopHost, quit };
}

export function desktopArgs(data, { args = [], locale = 'en-GB' } = {}) {
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return ['.', '--data', data, `--lang=${locale}`, ...asRoot, ...args];
}

/** The real desktop app. */
export async function onDesktop(executablePath, data, options = {}) {
  const electron = await _electron.launch({
    executablePath,
    args: desktopArgs(data, options),
    env: { ...process.env, ...options.env },
  });
  const page = await electron.firstWindow();
  await page.waitForLoadState();
  if (options.path) await page.goto(new URL(options.path, page.url()).href);
  const open = async (path) => {
    const opened = electron.waitForEvent('window');
    await page.evaluate((url) => void globalThis.open(url), path);
    return opened;
  };
  return { electron, context: electron.context(), page, open, quit: () => electron.close() };
}
