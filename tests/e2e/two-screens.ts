import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { findOnPath } from '../../scripts/programs/system';
import { test as base, expect } from './fixture';

const PROGRAMS = ['Xorg', 'openbox', 'xrandr', 'xdotool', 'setxkbmap', 'xprop', 'xwininfo'];
const DRIVER = '/usr/lib/xorg/modules/drivers/dummy_drv.so';
const CONFIG = `
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "dummy"
  Driver "dummy"
  VideoRam 256000
EndSection
Section "Screen"
  Identifier "screen"
  Device "dummy"
  DefaultDepth 24
  SubSection "Display"
    Depth 24
    Virtual 3840 1080
  EndSubSection
EndSection
`;

/** The PC's screen is smaller than the console's window would like, as a laptop's often is. */
const SCREENS = {
  pc: { output: 'DUMMY0', x: 0, width: 1024, height: 768 },
  tv: { output: 'DUMMY1', x: 1024, width: 1280, height: 720 },
};

export { expect };

function whatIsMissing() {
  if (process.platform !== 'linux' || process.getuid() !== 0) return 'root on Linux';
  return PROGRAMS.find((name) => !findOnPath([name])) ?? (fs.existsSync(DRIVER) ? null : 'Xorg’s dummy driver');
}

async function end(child) {
  if (child.exitCode === null && child.kill()) await once(child, 'exit');
}

/** Xvfb only ever shows Electron one screen, and without a window manager there is no focus, full screen or Alt+F4. */
async function startDesktop(folder, children) {
  const config = path.join(folder, 'xorg.conf');
  fs.writeFileSync(config, CONFIG);
  const flags = '-displayfd 1 -nolisten tcp -noreset -novtswitch -sharevts'.split(' ');
  const server = spawn('Xorg', ['-config', config, '-logfile', path.join(folder, 'xorg.log'), ...flags], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  children.push(server);
  const { value: number } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  if (!number) throw new Error(`Xorg did not start:\n${fs.readFileSync(path.join(folder, 'xorg.log'), 'utf8')}`);

  const env = { DISPLAY: `:${number}`, XDG_CONFIG_HOME: folder, XDG_SESSION_TYPE: 'x11', WAYLAND_DISPLAY: '' };
  const options = { env: { ...process.env, ...env } };
  const run = async (line) => {
    const [program, ...args] = line.split(' ');
    return (await promisify(execFile)(program, args, options)).stdout;
  };
  const plug = async (name, how = '') => {
    await run(`xrandr --output ${SCREENS[name].output} --mode ${name} --pos ${SCREENS[name].x}x0${how}`);
    // Electron sees a new screen only after a query.
    await run('xrandr -q');
  };
  for (const [name, { output, width, height }] of Object.entries(SCREENS)) {
    await run(`xrandr --newmode ${name} 75 ${width} 1400 1500 1600 ${height} 771 776 790`);
    await run(`xrandr --addmode ${output} ${name}`);
  }
  await plug('pc', ' --primary');
  await plug('tv');
  await run('setxkbmap -rules evdev -layout de');
  children.push(spawn('openbox', ['--sm-disable'], { ...options, stdio: 'ignore' }));
  await expect.poll(() => run('xprop -root _NET_SUPPORTING_WM_CHECK')).toContain('window id');
  return { env, run, plugTv: () => plug('tv'), unplugTv: () => run('xrandr --output DUMMY1 --off') };
}

/** The app's windows, oldest first, each with its id in X. */
export function windowsOf({ electron }) {
  return electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .sort((a, b) => a.id - b.id)
      .map((window) => ({
        page: window.webContents.getURL().includes('/board') ? 'board' : 'console',
        id: window.getNativeWindowHandle().readUInt32LE(),
      })),
  );
}

/** Asks X and not Electron, which would only repeat what it has asked for. */
async function describe({ run }, { page, id }) {
  const [info, state, focus] = await Promise.all(
    [`xwininfo -id ${id}`, `xprop -id ${id} _NET_WM_STATE`, 'xprop -root _NET_ACTIVE_WINDOW'].map(run),
  );
  if (!info.includes('IsViewable')) return `${page} is hidden`;
  const [x, width, height] = ['Absolute upper-left X', 'Width', 'Height'].map((field) =>
    Number(new RegExp(`${field}: +(-?\\d+)`).exec(info)[1]),
  );
  const [name, screen] =
    Object.entries(SCREENS).find(([, each]) => x >= each.x && x + width <= each.x + each.width) ?? [];
  if (!screen) return `${page} sticks out: ${width} wide at ${x}`;
  const fills = state.includes('FULLSCREEN') && width === screen.width && height === screen.height;
  return `${page} ${fills ? 'fills' : 'on'} ${name}${Number(/0x\w+/.exec(focus)) === id ? ', focused' : ''}`;
}

/** Waits for windows such as "console on pc, focused" and "board fills tv". */
export async function expectWindows(x, app, ...wanted) {
  // A window may go between being listed and being looked at.
  const look = async () => Promise.all((await windowsOf(app)).map((window) => describe(x, window).catch(String)));
  await expect.poll(look, { timeout: 15_000, intervals: [100, 200] }).toEqual(wanted);
}

export const test = base.extend({
  /** An X desktop of this test's own, with a German keyboard and the TV plugged in. Name it before `launch`. */
  x: async ({}, use) => {
    const missing = process.env.KNOBEL_TEST_ELECTRON ? whatIsMissing() : 'Electron';
    if (missing && process.env.KNOBEL_REQUIRE_DESKTOP && process.platform === 'linux')
      throw new Error(`The desktop tests are required, but two screens need ${missing}.`);
    base.skip(Boolean(missing), `Two screens need ${missing}.`);

    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'knobel-x-'));
    const children = [];
    try {
      await use(await startDesktop(folder, children));
    } finally {
      for (const child of children.reverse()) await end(child);
      fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  },
});

/** Launches on that desktop. `desk` is the main window's page, whichever window was ready first. */
export async function launchOn(x, launch, args = []) {
  const app = await launch({ env: x.env, args });
  await expect.poll(async () => (await windowsOf(app)).length).toBeGreaterThan(0);
  for (;;) {
    for (const page of app.electron.windows()) {
      const window = await app.electron.browserWindow(page);
      if ((await window.evaluate(({ id }) => id)) !== 1) continue;
      await page.getByRole('main').waitFor();
      return { ...app, desk: page };
    }
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

export const option = (desk, setting, name) => desk.getByRole('group', { name: setting }).getByRole('button', { name });
