import fs from 'node:fs';
import path from 'node:path';
import { expectPiles, namibia, type } from './pad';
import { openSettings } from './records';
import { expect, expectWindows, launchOn, option, test } from './two-screens';

test.describe.configure({ timeout: 120_000 });

const machineIn = (data) => JSON.parse(fs.readFileSync(path.join(data, 'settings.json'), 'utf8')).machine;
const tvOption = (desk, name) => option(desk, 'The board goes on', name);

async function boardOf({ electron }) {
  const find = () => electron.windows().find((page) => page.url().includes('/board'));
  await expect.poll(find, { timeout: 15_000 }).toBeDefined();
  await find().getByRole('main').waitFor();
  return find();
}

test('the board keeps to its screen through unplugging and restarts', async ({ x, launch, data }) => {
  let app = await launchOn(x, launch);

  await test.step('it fills the TV, which is kept awake and shows no pointer', async () => {
    await expectWindows(x, app, 'console on pc, focused', 'board fills tv');
    await type(app.desk, `${namibia(2)} /1115`);
    const board = await boardOf(app);
    await expectPiles(board, [5, 0], 12);
    await expect(board.getByRole('main')).toHaveCSS('cursor', 'none');
    const awake = await app.electron.evaluate(({ powerSaveBlocker, webContents }) => ({
      blocking: powerSaveBlocker.isStarted(0),
      throttled: webContents.getAllWebContents().some((page) => page.getBackgroundThrottling()),
    }));
    expect(awake).toEqual({ blocking: true, throttled: false });
  });

  await test.step('it goes and returns with the TV', async () => {
    await openSettings(app.desk, 'This PC');
    await tvOption(app.desk, '1280×720').click();
    await expect(tvOption(app.desk, '1280×720')).toHaveAttribute('aria-pressed', 'true');
    await x.unplugTv();
    await expectWindows(x, app, 'console on pc, focused');
    expect(machineIn(data).tv).toMatchObject({ width: 1280 });
    await x.plugTv();
    await expectWindows(x, app, 'console on pc, focused', 'board fills tv');
    await expectPiles(await boardOf(app), [5, 0], 12);
  });

  await test.step('the primary screen can be chosen, and is remembered', async () => {
    await tvOption(app.desk, '1024×768').click();
    await expectWindows(x, app, 'console on tv, focused', 'board fills pc');
    await app.quit();
    app = await launchOn(x, launch);
    await expectWindows(x, app, 'console on tv, focused', 'board fills pc');
  });

  await test.step('the console comes over when its own screen goes', async () => {
    await x.unplugTv();
    await expectWindows(x, app, 'console on pc, focused');
  });

  await test.step('with one screen, the page last shown is remembered', async () => {
    await x.run('xdotool key b');
    await expectWindows(x, app, 'board on pc, focused');
    await app.quit();
    app = await launchOn(x, launch);
    await expectWindows(x, app, 'board on pc, focused');
    expect(machineIn(data).tv).toMatchObject({ width: 1024 });
  });

  await test.step('a TV that comes on later takes the board over', async () => {
    await x.plugTv();
    await expectWindows(x, app, 'console on tv, focused', 'board fills pc');
  });

  await test.step('start at login writes and removes its file', async () => {
    const file = path.join(x.env.XDG_CONFIG_HOME, 'autostart/knobel.desktop');
    await openSettings(app.desk, 'This PC');
    await option(app.desk, 'Start at login', 'On').click();
    await expect.poll(() => fs.existsSync(file)).toBe(true);
    expect(fs.readFileSync(file, 'utf8')).toContain(`"--data" "${data}"`);
    await option(app.desk, 'Start at login', 'Off').click();
    await expect.poll(() => fs.existsSync(file)).toBe(false);
  });
});
