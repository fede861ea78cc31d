import path from 'node:path';
import { app, dialog, Menu, powerSaveBlocker } from 'electron';
import Store from 'electron-store';
import { terminal } from '../text/terminal';
import { readFlags } from './desktop/flags';
import { acceptPages } from './desktop/ipc';
import { followStartAtLogin } from './desktop/login';
import { registerScheme, servePages } from './desktop/origin';
import { Screens } from './desktop/screens';
import { serveWhileWanted } from './desktop/serving';
import { denyPermissions } from './desktop/window';
import { needsX11, runUnderX11 } from './desktop/x11';
import { causeOf, UserError } from './files/errors';
import { cacheFolder } from './host/folder/location';
import { chooseData, run } from './run';

async function main(): Promise<void> {
  // In a checkout the launcher gives the flag, since it must hold the app's own process to stop or reload it.
  if (app.isPackaged && needsX11(process)) {
    app.exit(runUnderX11());
    return;
  }
  const flags = readFlags(process.argv);
  const data = chooseData(flags);
  // Chromium's files and single-instance lock are per data folder. A demo's go elsewhere, as they outlive its folder.
  app.setPath('userData', flags.demo ? path.join(cacheFolder(), 'demo') : path.join(data, 'desktop'));
  if (!app.requestSingleInstanceLock()) {
    console.log(terminal.alreadyOpen);
    app.quit();
    return;
  }
  app.on('window-all-closed', () => {
    app.quit();
  });
  registerScheme();
  // Stops Electron from building a default menu that ours would only replace.
  Menu.setApplicationMenu(null);

  const running = await run(data, flags, (options) => new Store(options));
  app.once('quit', running.stop);
  // Electron's default is a dialog, which would cover an unattended board. The journal keeps the game safe.
  process.on('uncaughtException', (error) => {
    console.error(error);
  });
  acceptPages(running.host);

  const pages = path.join(__dirname, '../renderer');
  await serveWhileWanted(running.host, pages, flags);
  await app.whenReady();
  servePages(pages);
  denyPermissions();
  const screens = new Screens(running.host, path.join(__dirname, '../preload/preload.cjs'));
  app.on('second-instance', () => {
    screens.bringUp();
  });
  powerSaveBlocker.start('prevent-display-sleep');
  // A demo's folder is gone by the next login, and its entry would have replaced the real one.
  if (!flags.demo) followStartAtLogin(running.host);
  running.begin();
}

main().catch(async (error: unknown) => {
  console.error(error instanceof UserError ? error.message : error);
  await app.whenReady();
  dialog.showErrorBox(terminal.cannotStart, causeOf(error));
  app.exit(1);
});
