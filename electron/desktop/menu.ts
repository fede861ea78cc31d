import { app, Menu, type MenuItemConstructorOptions } from 'electron';

/**
 * Electron's own menu, less its links to the web and its zoom keys, which the number pad's + and − would trip. Reload,
 * quit and the developer tools have their keys only through the menu, so a kiosk needs to filter no key, and AltGr types.
 */
export function installMenu(kiosk: boolean): void {
  const view: MenuItemConstructorOptions[] = [{ role: 'togglefullscreen' }, { role: 'reload' }];
  if (!app.isPackaged) view.push({ role: 'toggleDevTools' });
  const first = process.platform === 'darwin' ? 'appMenu' : 'fileMenu';
  Menu.setApplicationMenu(
    kiosk ? null : Menu.buildFromTemplate([{ role: first }, { role: 'editMenu' }, { role: 'viewMenu', submenu: view }]),
  );
}
