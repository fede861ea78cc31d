import { contextBridge, ipcRenderer } from 'electron';
import { CHANNEL } from './desktop/channel';
import type { Bridge } from '../protocol/messages';

const bridge: Bridge = {
  send: (call) => ipcRenderer.send(CHANNEL, call),
  receive: (listener) => {
    ipcRenderer.on(CHANNEL, (_event, json: string) => listener(json));
  },
};

contextBridge.exposeInMainWorld('knobel', bridge);
