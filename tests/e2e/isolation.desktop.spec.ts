import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './fixture';
import { expectPiles, namibia, type } from './pad';

test('a page is sandboxed, gets only the bridge, and runs no inline script', async ({ launch }) => {
  const { electron, page: desk } = await launch({ provoking: true });
  const preferences = await electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  const reach = await desk.evaluate(() => [
    typeof globalThis.require,
    typeof globalThis.process,
    Object.keys(globalThis.knobel),
  ]);
  expect(reach).toEqual(['undefined', 'undefined', ['send', 'receive']]);
  const ran = await desk.evaluate(() => {
    const { document } = globalThis;
    document.body.append(Object.assign(document.createElement('script'), { text: 'globalThis.ran = true' }));
    return globalThis.ran ?? false;
  });
  expect(ran).toBe(false);
});

test('a window goes nowhere but to our own pages', async ({ app, desk }) => {
  const home = desk.url();
  await desk.evaluate(() => {
    globalThis.open('app://elsewhere/');
    globalThis.location.href = 'app://elsewhere/';
  });
  await type(desk, '⏎');
  const urls = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map((each) => each.webContents.getURL()),
  );
  expect(urls).toEqual([home]);
});

test('the host ignores a page that is not ours, even one with the bridge', async ({ launch }) => {
  const app = await launch({ provoking: true });
  const desk = app.page;
  await type(desk, `${namibia(2)} /1115`);
  await expectPiles(desk, [5, 0], 12);
  await app.electron.evaluate(async ({ BrowserWindow, ipcMain }, preload) => {
    const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
    await stranger.loadURL('data:text/html,stranger');
    const arrived = new Promise((resolve) => ipcMain.once('knobel', resolve));
    await stranger.webContents.executeJavaScript(
      `knobel.send({ number: 1, name: 'command', input: { table: 1, command: { type: 'undo' } } })`,
    );
    await arrived;
  }, path.resolve('out/preload/preload.cjs'));
  await type(desk, '/2112');
  await expectPiles(desk, [5, 2], 10);
});

test('settings are kept by electron-store in the data folder', async ({ desk, data }) => {
  await type(desk, `${namibia(2)} 022`);
  await expect(desk.getByRole('button', { name: 'Every throw' })).toHaveAttribute('aria-pressed', 'true');
  expect(JSON.parse(fs.readFileSync(path.join(data, 'settings.json'), 'utf8'))).toMatchObject({
    entryModes: { 1: 'throws' },
  });
});
