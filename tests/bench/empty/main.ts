import path from 'node:path';
import { app, BrowserWindow, Menu } from 'electron';

app.setPath('userData', path.join(__dirname, 'profile'));
// Knobel does without these too.
Menu.setApplicationMenu(null);
const webPreferences = { spellcheck: false };

void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 800, webPreferences });
  return window.loadFile('page/index.html');
});
