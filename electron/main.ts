import path from 'node:path';
import { app, BrowserWindow, dialog } from 'electron';
import Store from 'electron-store';
import { readFlags } from './desktop/flags';
import { acceptPages } from './desktop/ipc';
import { installMenu } from './desktop/menu';
import { ORIGIN, registerScheme, servePages } from './desktop/origin';
import { denyPermissions, showPage } from './desktop/windows';
import { causeOf, Explained } from './files/errors';
import { cacheFolder } from './host/data-folder';
import { chooseData, run } from './run';

async function main(): Promise<void> {
  const flags = readFlags(process.argv);
  const data = chooseData(flags);
  // Chromium's own files, and with them the single-instance lock, belong to this data folder alone.
  // A demo's are kept elsewhere, since Chromium still writes to them after its folder has been removed.
  app.setPath('userData', flags.demo ? path.join(cacheFolder(), 'demo') : path.join(data, 'desktop'));
  if (!app.requestSingleInstanceLock()) {
    console.log('Knobel is already open on this data folder, so its window was brought up.');
    app.quit();
    return;
  }
  app.on('second-instance', () => BrowserWindow.getAllWindows()[0]?.show());
  app.on('window-all-closed', () => {
    app.quit();
  });
  registerScheme();

  const running = run(data, flags, (options) => new Store(options));
  app.once('quit', running.stop);
  acceptPages(running.host);

  await app.whenReady();
  servePages(path.join(__dirname, '../renderer'));
  denyPermissions();
  installMenu();
  showPage(path.join(__dirname, '../preload/preload.cjs'), `${ORIGIN}${flags.demo ? '/board' : '/'}`);
  running.begin();
}

main().catch(async (error: unknown) => {
  console.error(error instanceof Explained ? error.message : error);
  await app.whenReady();
  dialog.showErrorBox('Knobel can’t start', causeOf(error));
  app.exit(1);
});
