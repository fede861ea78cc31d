import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { desktopArgs } from './app';
import { expectPiles, type } from './pad';
import { openRecords, openSettings } from './records';
import { expect, expectWindows, launchOn, option, test, windowsOf } from './two-screens';

test.describe.configure({ timeout: 120_000 });

const SHORTCUTS = 'alt+F4 ctrl+w ctrl+q ctrl+r F5 F11 ctrl+plus ctrl+minus ctrl+shift+i';
const KIOSK = ['console fills pc, focused', 'board fills tv'];
const KEYCODES = { 1: 87, 2: 88, 4: 83, 5: 84, 7: 79, '/': 106, '⏎': 104 };

/** Real keys on the number pad, to whichever window has the focus. */
const press = (x, keys) => x.run(`xdotool key ${Array.from(keys, (key) => KEYCODES[key]).join(' ')}`);

/** Runs a script in every window, oldest first. Unlike Playwright's own pages, this outlives a crash. */
const inPages = ({ electron }, script) =>
  electron.evaluate(({ BrowserWindow }, source) => {
    const late = new Promise((resolve) => setTimeout(resolve, 500, 'no answer'));
    const windows = BrowserWindow.getAllWindows().sort((a, b) => a.id - b.id);
    return Promise.all(windows.map(({ webContents }) => Promise.race([webContents.executeJavaScript(source), late])));
  }, script);

/** Both windows show that bank, and neither has been loaded again since `mark`, or both have. */
async function expectBank(app, bank, marked) {
  const look = () => inPages(app, `[document.querySelector('[data-testid=bank]')?.textContent, 'mark' in window]`);
  const wanted = [String(bank), marked];
  await expect.poll(look, { timeout: 20_000 }).toEqual([wanted, wanted]);
}
const mark = (app) => inPages(app, 'window.mark = true');

const hasMenu = ({ electron }) => electron.evaluate(({ Menu }) => Menu.getApplicationMenu() !== null);

test('a kiosk holds against keys, crashes and a restart, and opens to its PIN', async ({ x, launch, data }) => {
  let app = await launchOn(x, launch);
  const run = (program, args) => promisify(execFile)(program, args, { env: { ...process.env, ...x.env } });

  await test.step('the setting turns it on', async () => {
    await openSettings(app.desk, 'This PC');
    for (const field of ['New PIN', 'New PIN again']) await app.desk.getByLabel(field, { exact: true }).fill('4711');
    await app.desk.getByRole('button', { name: 'Set the PIN' }).click();
    await option(app.desk, 'Kiosk', 'On').click();
    await app.desk.getByRole('button', { name: 'No, for scoring only' }).click();
    await expectWindows(x, app, ...KIOSK);
    expect(await hasMenu(app)).toBe(false);
  });

  await test.step('AltGr types, and scoring stays open', async () => {
    await app.desk.getByRole('button', { name: 'Game', exact: true }).click();
    const names = app.desk.getByLabel('Players, clockwise');
    await names.fill('Anna\nB');
    // AltGr with Q and with E, which Windows reports as Ctrl+Alt.
    await x.run('xdotool keydown 108 key 24 key 26 keyup 108');
    await expect(names).toHaveValue('Anna\nB@€');
    await app.desk.getByRole('button', { name: 'Start the game' }).click();
    await expectPiles(app.desk, [0, 0], 17);
    await press(x, '/1/1115');
    await expectBank(app, 12, false);
  });

  await test.step('shortcuts do nothing in either window', async () => {
    await mark(app);
    let bank = 12;
    for (const { id } of (await windowsOf(app)).reverse()) {
      await x.run(`xdotool windowactivate --sync ${id} key ${SHORTCUTS}`);
      // Keys arrive in order, so once these have scored the shortcuts have had their chance.
      await press(x, '/2112');
      await expectBank(app, (bank -= 2), true);
    }
    await expectWindows(x, app, ...KIOSK);
    const pages = await app.electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents().map((page) => page.getZoomFactor()),
    );
    expect(pages).toEqual([1, 1]);
  });

  await test.step('a second launch brings up the first, and the server is refused', async () => {
    for (const { id } of await windowsOf(app)) await x.run(`xdotool windowminimize --sync ${id}`);
    const second = await run(process.env.KNOBEL_TEST_ELECTRON, desktopArgs(data));
    expect(second.stdout).toContain('already open');
    await expectWindows(x, app, ...KIOSK);
    await expect(run(process.execPath, ['out/main/cli.cjs', 'serve', '--port', '0', '--data', data])).rejects.toThrow(
      `The data folder ${data} is in use by another Knobel.`,
    );
  });

  await test.step('hung pages and killed pages come back', async () => {
    await inPages(app, 'void setTimeout(() => { for (;;); })');
    await expectBank(app, 8, false);
    await mark(app);
    const pids = await app.electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents().map((page) => page.getOSProcessId()),
    );
    for (const pid of new Set(pids)) process.kill(pid, 'SIGKILL');
    await expectBank(app, 8, false);
    await press(x, '/2112');
    await expectBank(app, 6, false);
  });

  await test.step('SIGTERM ends it, and it comes up where it was', async () => {
    const child = app.electron.process();
    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([0, null]);
    app = await launchOn(x, launch);
    await expectWindows(x, app, ...KIOSK);
    await expectBank(app, 6, false);
  });

  await test.step('a page that is slow while it starts is left alone', async () => {
    await mark(app);
    await inPages(app, 'for (const until = Date.now() + 2500; Date.now() < until; );');
    await expectBank(app, 6, true);
  });

  await test.step('a page that stands still behind the print dialog is not taken for hung', async () => {
    await mark(app);
    await openRecords(app.desk, 'League');
    await app.desk.getByRole('button', { name: 'Print' }).click();
    await expect(app.desk.getByRole('heading', { name: 'The organiser’s PIN' })).toBeVisible();
    await press(x, '4711⏎');
    await expect.poll(() => x.run('xdotool getactivewindow getwindowname').catch(String)).toBe('Print\n');
    // Longer than the watchdog's patience with a young page.
    await x.run('xdotool sleep 6 key Escape');
    await app.desk.getByRole('button', { name: 'Game', exact: true }).click();
    await expectBank(app, 6, true);
  });

  await test.step('only the PIN leaves it, and then the window closes', async () => {
    await openSettings(app.desk, 'This PC');
    await type(app.desk, '1111⏎');
    await expect(app.desk.getByText('That is not the PIN.').first()).toBeVisible();
    await expect(option(app.desk, 'Kiosk', 'Off')).toHaveCount(0);
    await press(x, '4711⏎');
    await option(app.desk, 'Kiosk', 'Off').click();
    await expectWindows(x, app, 'console on pc, focused', 'board fills tv');
    expect(await hasMenu(app)).toBe(true);
    await Promise.all([app.electron.waitForEvent('close'), x.run('xdotool key alt+F4')]);
  });
});

test('--kiosk holds from the start, and through unplugging', async ({ x, launch }) => {
  const app = await launchOn(x, launch, ['--kiosk']);
  await expectWindows(x, app, ...KIOSK);
  expect(await hasMenu(app)).toBe(false);
  await x.run(`xdotool key ${SHORTCUTS}`);
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1).setFullScreen(false));
  await expectWindows(x, app, ...KIOSK);
  await x.unplugTv();
  await expectWindows(x, app, KIOSK[0]);
  await x.plugTv();
  await expectWindows(x, app, ...KIOSK);

  await openSettings(app.desk, 'This PC');
  await option(app.desk, 'The board goes on', '1024×768').click();
  await expectWindows(x, app, 'console fills tv, focused', 'board fills pc');
  await x.unplugTv();
  await expectWindows(x, app, KIOSK[0]);
  await x.plugTv();
  await expectWindows(x, app, 'console fills tv, focused', 'board fills pc');

  await x.unplugTv();
  await expectWindows(x, app, KIOSK[0]);
  await option(app.desk, 'Kiosk', 'Off').click();
  await expectWindows(x, app, 'console on pc, focused');
});
