import { BrowserWindow, dialog, screen, type Rectangle } from 'electron';
import type { Display } from '../../protocol/machine';
import type { Host } from '../host/host';
import { centredOn, liesOn, sameArea } from './area';
import { installMenu } from './menu';
import { BOARD, CONSOLE, ORIGIN } from './origin';
import { tvAmong } from './tv';
import { applyRules, fillScreenBeside, openWindow } from './window';

/** Plugging a screen in comes as several events, with half-set sizes between them. */
const SETTLE_MS = 250;

type Placed = Display & { readonly bounds: Rectangle };

function displays(): Placed[] {
  const primary = screen.getPrimaryDisplay();
  const others = screen.getAllDisplays().filter(({ bounds }) => !sameArea(bounds, primary.bounds));
  return [primary, ...others].map(({ id, label, bounds }) => ({
    id,
    label,
    width: bounds.width,
    height: bounds.height,
    bounds,
  }));
}

function isBoard(url: string): boolean {
  return url.startsWith(`${ORIGIN}/board`);
}

/** Keeps the console on one screen and the board on the TV, through unplugging and in and out of the kiosk. */
export class Screens {
  readonly #main: BrowserWindow;
  #tv: { readonly window: BrowserWindow; readonly bounds: Rectangle } | null = null;
  #kiosk: boolean | null = null;
  #choice = '';
  #settling?: NodeJS.Timeout;

  constructor(
    private readonly host: Host,
    private readonly preload: string,
    main: BrowserWindow,
    /** What `main` is loading. */
    guessed: string,
  ) {
    const { machine } = host.settings.current;
    const alone = !tvAmong(displays(), machine.tv);
    const first = alone && (host.venue.demo || machine.page === 'board') ? BOARD : CONSOLE;
    this.#main = this.#adopt(main);
    if (first !== guessed) main.loadURL(first).catch(console.error);
    this.#main.show();
    this.#main.on('closed', () => {
      for (const window of BrowserWindow.getAllWindows()) window.destroy();
    });
    // The window manager's own keys can leave full screen, and the window may return to an unplugged display.
    this.#main.on('leave-full-screen', this.#settle);
    this.#main.webContents.on('did-navigate-in-page', (_event, url) => {
      const page = isBoard(url) ? 'board' : 'console';
      host.settings.save({ machine: { ...host.settings.current.machine, page } });
    });

    host.desktop.displays = () => displays().map(({ bounds: _, ...display }) => display);
    host.desktop.pickFolder = async () => {
      const { filePaths } = await dialog.showOpenDialog(this.#main, {
        properties: ['openDirectory', 'createDirectory'],
      });
      return filePaths[0];
    };
    host.broadcast.listen((push) => {
      if (push.kind === 'venue') this.#follow();
    });
    screen
      .on('display-added', this.#settle)
      .on('display-removed', this.#settle)
      .on('display-metrics-changed', this.#settle);
    this.#follow();
  }

  bringUp(): void {
    this.#tv?.window.show();
    if (this.#main.isMinimized()) this.#main.restore();
    this.#main.show();
  }

  #open(url: string, bounds?: Rectangle): BrowserWindow {
    return this.#adopt(openWindow(this.preload, url, bounds));
  }

  #adopt(window: BrowserWindow): BrowserWindow {
    const inKiosk = (): boolean => this.host.kiosk.state.on;
    const printing = (): boolean => this.host.kiosk.printing;
    applyRules(window, { inKiosk, printing, open: this.#show });
    return window;
  }

  /** "Open the board": on the TV if there is one, and never twice. */
  readonly #show = (url: string): void => {
    if (url === BOARD) this.#arrange();
    const showing = BrowserWindow.getAllWindows().find((window) => window.webContents.getURL() === url);
    if (url !== BOARD || !this.#tv) (showing ?? this.#open(url)).show();
  };

  readonly #settle = (): void => {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      this.#arrange();
    }, SETTLE_MS);
  };

  #follow(): void {
    const { on } = this.host.kiosk.state;
    const choice = JSON.stringify(this.host.settings.current.machine.tv);
    if (on === this.#kiosk && choice === this.#choice) return;
    if (on !== this.#kiosk) installMenu(on);
    if (this.#kiosk && !on) this.#main.setKiosk(false);
    [this.#kiosk, this.#choice] = [on, choice];
    if (on) this.#lockDown();
    this.#arrange();
  }

  #lockDown(): void {
    for (const window of BrowserWindow.getAllWindows()) {
      window.webContents.closeDevTools();
      if (window !== this.#main && window !== this.#tv?.window) window.destroy();
    }
  }

  #arrange(): void {
    if (this.#main.isDestroyed()) return;
    const all = displays();
    const tv = tvAmong(all, this.host.settings.current.machine.tv);
    // Close the TV window when its display goes, or it would move to the console's. It reopens when the TV is back.
    if (this.#tv && !(tv && sameArea(tv.bounds, this.#tv.bounds))) {
      this.#tv.window.destroy();
      this.#tv = null;
      this.#main.focus();
    }
    this.#keepConsoleOn(all.filter((display) => display !== tv).map(({ bounds }) => bounds));
    // Never turn it off here: on Linux `isKiosk` is also true for a window that the user put in full screen.
    if (this.#kiosk && !this.#main.isKiosk()) this.#main.setKiosk(true);
    if (tv && !this.#tv) this.#openTv(tv.bounds);
  }

  /** When a display is unplugged, the window manager may leave the console almost off screen. */
  #keepConsoleOn(free: readonly Rectangle[]): void {
    const bounds = this.#main.isMinimized() ? this.#main.getNormalBounds() : this.#main.getBounds();
    const nearest = screen.getDisplayMatching(bounds).bounds;
    const home = free.find((area) => sameArea(area, nearest)) ?? free[0];
    if (!home || liesOn(bounds, home)) return;
    this.#main.setKiosk(false);
    this.#main.setFullScreen(false);
    if (this.#main.isMaximized()) this.#main.unmaximize();
    this.#main.setBounds(centredOn(bounds, home));
  }

  #openTv(bounds: Rectangle): void {
    const window = this.#open(BOARD, bounds);
    this.#tv = { window, bounds };
    window.on('closed', () => {
      if (this.#tv?.window === window) this.#tv = null;
    });
    fillScreenBeside(this.#main, window);
    // The main window was showing the board while the TV was off.
    if (isBoard(this.#main.webContents.getURL())) this.#main.loadURL(CONSOLE).catch(console.error);
  }
}
