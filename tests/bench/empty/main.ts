import path from 'node:path';
import { app, BrowserWindow } from 'electron';

app.setPath('userData', path.join(__dirname, 'profile'));
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 800, autoHideMenuBar: true });
  return window.loadFile('page/index.html');
});
