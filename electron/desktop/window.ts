import { app, BrowserWindow, session, type Rectangle } from 'electron';
import { isOwnPage } from './origin';
import { keepAlive } from './watchdog';

export interface WindowRules {
  readonly inKiosk: () => boolean;
  readonly printing: () => boolean;
  /** Called when a page asks to open another of our pages in a new window. */
  readonly open: (url: string) => void;
}

let quitting = false;
// The system's own shutdown must get through, even in a kiosk.
app.on('before-quit', () => (quitting = true));

/** Our own pages may have the camera. Nothing gets a microphone, the location or the like. */
export function limitPermissions(): void {
  session.defaultSession.setPermissionRequestHandler((_page, permission, answer, details) => {
    const onlyCamera = permission === 'media' && 'mediaTypes' in details && details.mediaTypes?.join() === 'video';
    answer(onlyCamera && details.isMainFrame && isOwnPage(details.requestingUrl));
  });
}

/** A sandboxed window that shows our pages and nothing else. It starts hidden. */
export function openWindow(preload: string, url: string, bounds?: Rectangle): BrowserWindow {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    ...bounds,
    minWidth: 480,
    minHeight: 360,
    show: false,
    backgroundColor: '#0b1a13',
    autoHideMenuBar: true,
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      devTools: !app.isPackaged,
      spellcheck: false,
      backgroundThrottling: false,
    },
  });
  window.webContents.on('will-navigate', (event, target) => {
    if (!isOwnPage(target)) event.preventDefault();
  });
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.loadURL(url).catch(console.error);
  return window;
}

/** Makes a window follow the kiosk, open other pages, and recover from a crash. */
export function applyRules(window: BrowserWindow, { inKiosk, printing, open }: WindowRules): void {
  window.on('close', (event) => {
    if (inKiosk() && !quitting) event.preventDefault();
  });
  // Linux doesn't report this of a window in full screen, so there only the window manager can prevent it.
  window.on('minimize', () => {
    if (inKiosk()) window.restore();
  });
  window.webContents.setWindowOpenHandler(({ url: target }) => {
    if (isOwnPage(target) && !inKiosk()) open(target);
    return { action: 'deny' };
  });
  keepAlive(window.webContents, () => inKiosk() && !printing());
}

/** Shows `window` in full screen, and returns to `main` the focus that the window manager takes for that. */
export function fillScreenBeside(main: BrowserWindow, window: BrowserWindow): void {
  const handBack = (): void => {
    if (!main.isDestroyed()) main.focus();
  };
  window.on('focus', handBack).once('enter-full-screen', handBack);
  window.webContents.once('did-finish-load', () => window.off('focus', handBack));
  window.showInactive();
  window.setFullScreen(true);
}
