import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { app } from 'electron';
import { makeFolder, writeWhole } from '../files/durable';
import { causeOf } from '../files/errors';
import { dataFolder } from '../host/data-folder';
import type { Host } from '../host/host';
import { desktopEntry } from './desktop-entry';

/** An AppImage and a portable exe run from a temporary copy, and name their real file in the environment. */
function commandLine(data: string): [program: string, ...args: string[]] {
  const program = process.env.APPIMAGE ?? process.env.PORTABLE_EXECUTABLE_FILE ?? process.execPath;
  const usual = !process.env.KNOBEL_DATA && data === dataFolder(undefined);
  return [program, ...(process.defaultApp ? [app.getAppPath()] : []), ...(usual ? [] : ['--data', data])];
}

function setStartAtLogin(openAtLogin: boolean, data: string): void {
  const [program, ...args] = commandLine(data);
  if (process.platform !== 'linux') {
    app.setLoginItemSettings({ openAtLogin, path: program, args: args.map((arg) => `"${arg}"`) });
    return;
  }
  const folder = path.join(process.env.XDG_CONFIG_HOME || path.join(os.homedir(), '.config'), 'autostart');
  const file = path.join(folder, 'knobel.desktop');
  if (openAtLogin) {
    makeFolder(folder);
    writeWhole(file, Buffer.from(desktopEntry([program, ...args])));
  } else fs.rmSync(file, { force: true });
}

/** Keeps the system's list of programs to start in step with the setting, also after the app has been moved. */
export function followStartAtLogin(host: Host): void {
  let applied = false;
  const apply = (): void => {
    const wanted = host.settings.machine.startAtLogin;
    if (wanted === applied) return;
    applied = wanted;
    try {
      setStartAtLogin(wanted, host.data);
    } catch (error) {
      host.notify({ kind: 'login-failed', cause: causeOf(error) });
    }
  };
  host.listen((push) => {
    if (push.kind === 'venue') apply();
  });
  apply();
}
