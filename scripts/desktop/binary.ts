import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { exclusively } from '../checkout/lock.js';
import { root } from '../checkout/paths.js';
import { callerFolder } from '../processes/npm.js';
import { downloadElectron } from './download';

/** Why there will be no desktop window, as the first half of a sentence. */
export interface NoDesktop {
  problem: string;
}

type Electron = { executable: string } | NoDesktop;

const electronPackage = join(root, 'node_modules/electron');
const executables: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

export async function getDesktop(): Promise<Electron> {
  return hasDisplay() ? getElectron() : { problem: 'There is no display' };
}

/** Finds or downloads the executable. `require('electron')` would too, but waits for ever on a dead network. */
export async function getElectron(): Promise<Electron> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    const executable = resolve(callerFolder(), override, executables[process.platform] ?? 'electron');
    return existsSync(executable) ? { executable } : { problem: `Electron's binary is not at ${executable}` };
  }
  return downloaded() ?? exclusively(join(root, 'out/.electron.lock'), async () => downloaded() ?? download());
}

function downloaded(): Electron | undefined {
  // The installer writes this file last, so a half-unpacked binary is never taken.
  const pathFile = join(electronPackage, 'path.txt');
  if (!existsSync(pathFile)) return undefined;
  const executable = join(electronPackage, 'dist', readFileSync(pathFile, 'utf8'));
  return existsSync(executable) ? { executable } : undefined;
}

async function download(): Promise<Electron> {
  const failure = await downloadElectron(electronPackage);
  return downloaded() ?? { problem: `Electron's binary can't be downloaded (${failure ?? 'nothing was unpacked'})` };
}

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION } = process.env;
  // macOS and Windows always have a screen, but not one that a remote user can see.
  if (process.platform === 'darwin' || process.platform === 'win32') return !SSH_CONNECTION;
  return Boolean(DISPLAY) || Boolean(WAYLAND_DISPLAY);
}
