import { app, Menu, type MenuItemConstructorOptions } from 'electron';

/** Electron's own menu, less its links to the web and its zoom keys, which the number pad's + and − would trip. */
export function installMenu(): void {
  const view: MenuItemConstructorOptions[] = [{ role: 'togglefullscreen' }, { role: 'reload' }];
  if (!app.isPackaged) view.push({ role: 'toggleDevTools' });
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { role: process.platform === 'darwin' ? 'appMenu' : 'fileMenu' },
      { role: 'editMenu' },
      { role: 'viewMenu', submenu: view },
    ]),
  );
}
