import path from 'node:path';
import { app, dialog, Menu } from 'electron';
import { terminal } from '../text/terminal';
import { keepEarlyCalls, likelyFirstPage } from './desktop/first-window';
import { readFlags } from './desktop/flags';
import { registerScheme, servePages } from './desktop/origin';
import { limitPermissions, openWindow } from './desktop/window';
import { needsX11, runUnderX11 } from './desktop/x11';
import { causeOf, UserError } from './files/errors';
import { chooseData } from './flags';
import { cacheFolder } from './host/folder/location';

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
  // On Linux, the caller has no voices without this.
  app.commandLine.appendSwitch('enable-speech-dispatcher');
  registerScheme();
  // Stops Electron from building a default menu that ours would only replace.
  Menu.setApplicationMenu(null);

  await app.whenReady();
  const [pages, preload] = [path.join(__dirname, '../renderer'), path.join(__dirname, '../preload/preload.cjs')];
  servePages(pages);
  limitPermissions();
  const earlyCalls = keepEarlyCalls();
  const url = likelyFirstPage(data, flags.demo !== undefined);
  const window = openWindow(preload, url);
  // Loaded only now, so that the window's processes start while the host reads its code and its folder.
  const { startHost } = await import('./desktop/start');
  await startHost(data, flags, { pages, preload, window, url, earlyCalls });
}

main().catch(async (error: unknown) => {
  console.error(error instanceof UserError ? error.message : error);
  await app.whenReady();
  dialog.showErrorBox(terminal.cannotStart, causeOf(error));
  app.exit(1);
});
