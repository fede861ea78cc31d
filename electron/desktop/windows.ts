import { BrowserWindow, session } from 'electron';
import { isOwnPage } from './origin';

/** Our pages need no camera, microphone, location or the like. */
export function denyPermissions(): void {
  session.defaultSession.setPermissionRequestHandler((_page, permission, answer) => {
    answer(permission === 'fullscreen');
  });
}

/** Opens one of our pages, or brings up the window that already shows it. */
export function showPage(preload: string, url: string): void {
  const showing = BrowserWindow.getAllWindows().find((window) => window.webContents.getURL() === url);
  if (showing) {
    showing.show();
    return;
  }

  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    minWidth: 480,
    minHeight: 360,
    backgroundColor: '#0b1a13',
    autoHideMenuBar: true,
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      backgroundThrottling: false,
    },
  });
  window.webContents.on('will-navigate', (event, target) => {
    if (!isOwnPage(target)) event.preventDefault();
  });
  window.webContents.setWindowOpenHandler(({ url: target }) => {
    if (isOwnPage(target)) showPage(preload, target);
    return { action: 'deny' };
  });
  window.loadURL(url).catch(console.error);
}
