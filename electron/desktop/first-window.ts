import path from 'node:path';
import { ipcMain, screen, type IpcMainEvent } from 'electron';
import { logLines } from '../../text/log-lines';
import { exists, orWarn, readFile } from '../files/disk';
import { SETTINGS_PATH } from '../host/folder/file-kinds';
import { CHANNEL } from './channel';
import { BOARD, CONSOLE } from './origin';

type Listener = (event: IpcMainEvent, call: unknown) => void;

/** Passes on the calls that were kept, and all later ones. */
export type EarlyCalls = (listener: Listener) => void;

/** Keeps the calls that a page makes before the host is open. */
export function keepEarlyCalls(): EarlyCalls {
  const kept: Parameters<Listener>[] = [];
  let listener: Listener = (...call) => void kept.push(call);
  ipcMain.on(CHANNEL, (event, call: unknown) => listener(event, call));
  return (next) => {
    listener = next;
    for (const call of kept.splice(0)) next(...call);
  };
}

/** A guess from the settings' text, since parsing them needs the host. `Screens` corrects a wrong one. */
export function likelyFirstPage(data: string, demo: boolean): string {
  const file = path.join(data, SETTINGS_PATH);
  let wasBoard = demo;
  orWarn(logLines.noFirstPage, () => (wasBoard ||= exists(file) && readFile(file).includes('"page": "board"')));
  return wasBoard && screen.getAllDisplays().length < 2 ? BOARD : CONSOLE;
}
