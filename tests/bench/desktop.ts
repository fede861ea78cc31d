import fs from 'node:fs';
import path from 'node:path';
import { _electron } from '@playwright/test';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';
import { Host } from '../../electron/host/host';
import { openConf } from '../../electron/terminal/store';
import { scratch } from './host';
import { nextEntry } from './ten-years';

export const ELECTRON = process.env.KNOBEL_TEST_ELECTRON;
export const SWITCHES = ['--disable-gpu', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
export const NEW_GAME = {
  type: 'new-game',
  rules: 'namibia',
  players: ['Anna', 'Ben', 'Cleo', 'Dirk', 'Esi', 'Festus', 'Greta', 'Hilma'],
};

/** The floor: an empty Electron and Svelte app that shows a key. Gives Electron's arguments for it. */
export async function emptyApp() {
  const [root, folder] = ['tests/bench/empty', scratch()];
  const common = { root, configFile: false, logLevel: 'error' };
  const rollupOptions = { external: ['electron'], output: { format: 'cjs' } };
  await build({ ...common, build: { ssr: 'main.ts', outDir: folder, rollupOptions } });
  const page = { target: 'chrome108', outDir: path.join(folder, 'page') };
  await build({ ...common, base: './', plugins: [svelte({ configFile: false })], build: page });
  fs.writeFileSync(path.join(folder, 'package.json'), JSON.stringify({ name: 'floor', main: 'main.cjs' }));
  return [folder];
}

/** Makes Knobel start on its board, and gives Electron's arguments for that. `play` gets the host first. */
export function knobelApp(play = () => undefined, data = scratch()) {
  const host = new Host({ data, openStore: openConf });
  host.settings.save({ machine: { ...host.settings.current.machine, page: 'board' } });
  play(host);
  host.close();
  return ['.', '--data', data];
}

/** Eight players, twenty entries into a game. */
export function midGame(host) {
  host.scoring.submit(1, { command: NEW_GAME });
  for (let entry = 0; entry < 20; entry++) host.scoring.submit(1, { command: nextEntry(host.tables.view(1)) });
}

/** Gives `use` the app's page at 1920 by 1080. */
export async function onScreen(args, use) {
  const app = await _electron.launch({ executablePath: ELECTRON, args: [...args, ...SWITCHES] });
  try {
    const page = await app.firstWindow();
    // tsx wraps named functions in a call of this, also those that are sent to the page.
    await app.context().addInitScript('globalThis.__name = (named) => named');
    await page.locator('[data-rev]').waitFor();
    await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].setContentBounds({ x: 0, y: 0, width: 1920, height: 1080 }),
    );
    await page.reload();
    await page.waitForTimeout(2000);
    return await use(page, app);
  } finally {
    await app.close();
  }
}

/** Runs in Knobel's page: keeps the host's latest view in `view`, and adds `send` for what is not being measured. */
export function tapTheLine() {
  const { knobel } = globalThis;
  let changed;
  knobel.receive((json) => {
    const message = JSON.parse(json);
    if (message.kind !== 'table') return;
    globalThis.view = message.table;
    changed?.();
  });
  globalThis.change = (cause) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Nothing changed: ${globalThis.document.body.innerText}`)), 5000);
      changed = () => resolve(clearTimeout(timer));
      cause();
    });
  globalThis.send = (command) =>
    globalThis.change(() => knobel.send({ number: 1e9, name: 'command', input: { table: 1, command } }));
}
