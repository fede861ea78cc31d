import { _electron } from '@playwright/test';
import { startHost } from '../start-host';

/** `knobel serve`, with its pages in Chromium. A second launch gets the port of the first. */
export async function inBrowser(warm, data, options = {}) {
  const { args = [], locale, reducedMotion, path = '/' } = options;
  const { origin, child, stop: stopHost } = await startHost(['--port', String(warm.port), '--data', data, ...args]);
  child.stderr.pipe(process.stderr, { end: false });
  const { context, giveBack } = await warm.lend(origin, locale);
  const open = async (path) => {
    const page = await context.newPage();
    await page.emulateMedia({ reducedMotion });
    await page.goto(origin + path);
    return page;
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
