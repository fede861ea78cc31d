import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { _electron } from '@playwright/test';

/** `knobel serve`, with its pages in Chromium. */
export async function inBrowser(browser, data, options = {}) {
  const { port = 0, args = [], locale = 'en-GB', reducedMotion, path = '/' } = options;
  const server = spawn(
    process.execPath,
    ['out/main/cli.cjs', 'serve', '--port', String(port), '--data', data, ...args],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const [line] = await once(createInterface(server.stdout), 'line');
  const origin = /http:\/\/[\d.:]+/.exec(line)[0];
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, locale, reducedMotion });
  const open = async (path) => {
    const page = await context.newPage();
    await page.goto(origin + path);
    return page;
  };
  const stopHost = async () => {
    if (server.exitCode === null && server.kill()) await once(server, 'exit');
  };
  const quit = async () => {
    await context.close();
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
