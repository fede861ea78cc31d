import os from 'node:os';
import path from 'node:path';
import { app } from 'electron';
import { remove } from '../files/disk';
import { makeFolder, writeWhole } from '../files/durable';
import { causeOf } from '../files/errors';
import { dataFolder } from '../host/folder/location';
import type { Host } from '../host/host';
import { desktopEntry } from './desktop-entry';
import { loginCommand, loginItem } from './login-command';

function setStartAtLogin(openAtLogin: boolean, data: string): void {
  const { argv, env, execPath } = process;
  const usual = !env.KNOBEL_DATA && data === dataFolder(undefined);
  const checkout = process.defaultApp ? app.getAppPath() : undefined;
  const command = loginCommand({ argv, env, execPath, checkout, data: usual ? undefined : data });
  if (process.platform !== 'linux') {
    app.setLoginItemSettings({ openAtLogin, ...loginItem(command, process.versions.electron) });
    return;
  }
  const folder = path.join(process.env.XDG_CONFIG_HOME || path.join(os.homedir(), '.config'), 'autostart');
  const file = path.join(folder, 'knobel.desktop');
  if (openAtLogin) {
    makeFolder(folder);
    writeWhole(file, Buffer.from(desktopEntry(command)));
  } else remove(file);
}

/** Keeps the system's list of programs to start in step with the setting, also after the app has been moved. */
export function followStartAtLogin(host: Host): void {
  let applied = false;
  const apply = (): void => {
    const wanted = host.settings.current.machine.startAtLogin;
    if (wanted === applied) return;
    applied = wanted;
    try {
      setStartAtLogin(wanted, host.folder.path);
    } catch (error) {
      host.notices.add({ kind: 'login-failed', cause: causeOf(error) });
    }
  };
  host.broadcast.listen((push) => {
    if (push.kind === 'venue') apply();
  });
  apply();
}
