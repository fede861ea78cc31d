import { app, powerSaveBlocker, type BrowserWindow } from 'electron';
import Store from 'electron-store';
import type { RunOptions } from '../flags';
import { run } from '../run';
import type { EarlyCalls } from './first-window';
import { acceptPages } from './ipc';
import { followStartAtLogin } from './login';
import { Screens } from './screens';
import { serveWhileWanted } from './serving';

interface Shell {
  readonly pages: string;
  readonly preload: string;
  /** It is still hidden, and is loading `url` already. */
  readonly window: BrowserWindow;
  readonly url: string;
  readonly earlyCalls: EarlyCalls;
}

/** Opens the host, and hands it the window. */
export async function startHost(
  data: string,
  flags: RunOptions,
  { pages, preload, window, url, earlyCalls }: Shell,
): Promise<void> {
  // The settings' library has just replaced Electron's handlers with ones that end the process without `quit`.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => app.quit());
  const running = await run(data, flags, (options) => new Store(options));
  app.once('quit', running.stop);
  // Electron's default is a dialog, which would cover an unattended board. The journal keeps the game safe.
  process.on('uncaughtException', (error) => {
    console.error(error);
  });
  await serveWhileWanted(running.host, pages, flags);
  acceptPages(running.host, earlyCalls);
  const screens = new Screens(running.host, preload, window, url);
  app.on('second-instance', () => {
    screens.bringUp();
  });
  powerSaveBlocker.start('prevent-display-sleep');
  // A demo's folder is gone by the next login, and its entry would have replaced the real one.
  if (!flags.demo) followStartAtLogin(running.host);
  running.begin();
}
