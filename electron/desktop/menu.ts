import { app, Menu, type MenuItemConstructorOptions } from 'electron';

/** No zoom keys, which clash with the numpad's + and −. A kiosk has no menu, so no reload, quit or DevTools keys. */
export function installMenu(kiosk: boolean): void {
  const view: MenuItemConstructorOptions[] = [{ role: 'togglefullscreen' }, { role: 'reload' }];
  if (!app.isPackaged) view.push({ role: 'toggleDevTools' });
  const first = process.platform === 'darwin' ? 'appMenu' : 'fileMenu';
  Menu.setApplicationMenu(
    kiosk ? null : Menu.buildFromTemplate([{ role: first }, { role: 'editMenu' }, { role: 'viewMenu', submenu: view }]),
  );
}
