import { contextBridge, ipcRenderer } from 'electron';
import { CHANNEL } from './desktop/channel';
import type { Bridge, Message } from './host/messages';

const bridge: Bridge = {
  send: (call) => ipcRenderer.send(CHANNEL, call),
  receive: (listener) => {
    ipcRenderer.on(CHANNEL, (_event, message: Message) => listener(message));
  },
};

contextBridge.exposeInMainWorld('knobel', bridge);
