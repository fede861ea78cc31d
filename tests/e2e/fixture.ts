import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test as base, expect } from '@playwright/test';
import { inBrowser, onDesktop } from './app';
import { WarmBrowser } from './warm-browser';

const electron = process.env.KNOBEL_TEST_ELECTRON;

export { expect };

/** Marks a sweep of layout and accessibility over many states, shapes and languages. These run apart, with `npm run test:long`. */
export const LAYOUT = { tag: '@layout' };

/** `launch` starts the desktop app or the server, as the project's name says. */
export const test = base.extend({
  /** Without a GPU, animation takes much of the processor. So in a browser, only the specs that ask for it get it. */
  reducedMotion: 'reduce',

  data: async ({}, use) => {
    const data = fs.mkdtempSync(path.join(os.tmpdir(), 'knobel-e2e-'));
    await use(data);
    fs.rmSync(data, { recursive: true, force: true, maxRetries: 3 });
  },

  warm: [async ({ browser }, use) => use(new WarmBrowser(browser)), { scope: 'worker' }],

  launch: async ({ warm, data, reducedMotion }, use, { project }) => {
    const desktop = project.name === 'electron';
    if (desktop && !electron && process.env.KNOBEL_REQUIRE_DESKTOP)
      throw new Error('The desktop tests are required, but there is no Electron.');
    base.skip(desktop && !electron, 'There is no Electron binary, or no display.');

    const apps = [];
    const faults = [];
    const unlisten = [];
    await use(async (options) => {
      const app = await (desktop
        ? onDesktop(electron, data, options)
        : inBrowser(warm, data, { reducedMotion, ...options }));
      apps.push(app);
      const onError = (error) => faults.push(error.error().stack);
      const onConsole = (message) =>
        /Content.Security.Policy/.test(message.text()) && !options?.provoking && faults.push(message.text());
      app.context.on('weberror', onError).on('console', onConsole);
      unlisten.push(() => app.context.off('weberror', onError).off('console', onConsole));
      await app.page.getByRole('main').waitFor();
      return app;
    });
    for (const app of apps) await app.quit();
    for (const each of unlisten) each();
    expect(faults).toEqual([]);
  },

  /** Opens an address on a phone of its own. `prepare` gets the page first. */
  phoneAt: async ({ browser, reducedMotion }, use) => {
    const phones = [];
    const faults = [];
    await use(async (address, { viewport = { width: 360, height: 640 }, prepare } = {}) => {
      const phone = await browser.newContext({
        viewport,
        isMobile: true,
        hasTouch: true,
        locale: 'en-GB',
        reducedMotion,
      });
      phones.push(phone.on('weberror', (error) => faults.push(error.error().stack)));
      const page = await phone.newPage();
      await prepare?.(page);
      await page.goto(address, { waitUntil: 'domcontentloaded' });
      return page;
    });
    for (const phone of phones) await phone.close();
    expect(faults).toEqual([]);
  },

  app: async ({ launch }, use) => use(await launch()),

  /** The first window, showing the console. */
  desk: async ({ app }, use) => use(app.page),

  /** The board as the only window, as in a pub with one screen. */
  loneBoard: async ({ launch }, use) => use((await launch({ path: '/board?table=1' })).page),

  /** A second window, showing the board. */
  board: async ({ app }, use) => {
    const board = await app.open('/board?table=1');
    await board.getByRole('main').waitFor();
    await use(board);
  },
});
