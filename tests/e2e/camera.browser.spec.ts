import { chromium } from '@playwright/test';
import { startHost } from '../start-host';
import { filmIn } from '../vision/film';
import { expect, test } from './fixture';
import { expectDice, namibia, seat, type } from './pad';
import { openSettings } from './records';

test('a camera is set up in a browser, and its readings wait for Enter or a digit', async ({ data, launchOptions }) => {
  test.slow();
  const film = filmIn(data);
  const args = [...launchOptions.args, ...film.flags, '--use-fake-ui-for-media-stream'];
  const browser = await chromium.launch({ ...launchOptions, args });
  const host = await startHost(['--port', '0', '--data', data]);
  try {
    const desk = await browser.newPage({ locale: 'en-GB', reducedMotion: 'reduce' });
    const loaded = [];
    desk.context().on('request', (request) => loaded.push(request.url()));
    await desk.goto(host.origin);
    await desk.getByRole('main').waitFor();
    await type(desk, namibia(3));
    await openSettings(desk, 'Camera');
    await desk.getByRole('button', { name: 'Find cameras' }).click();
    expect(loaded.filter((url) => /onnx|wasm|worker/.test(url))).toEqual([]);
    await desk.getByRole('button', { name: film.label }).click();

    const verdict = (text) => expect(desk.getByRole('status')).toContainText(text, { timeout: 20_000 });
    film.show('mat:a', { light: 0.1 });
    await verdict('too dark');
    const picture = await desk.getByRole('button', { name: /^The box round the tray/ }).boundingBox();
    await desk.mouse.move(picture.x + picture.width * 0.2, picture.y + picture.height * 0.08);
    await desk.mouse.down();
    await desk.mouse.move(picture.x + picture.width * 0.8, picture.y + picture.height * 0.92);
    await desk.mouse.up();
    await expect.poll(async () => Number(await desk.locator('rect.tray').getAttribute('width'))).toBeCloseTo(384, -1);
    await verdict('Waiting for the tray');
    film.show('');
    await verdict('The tray is empty');
    film.show('6a 4b 2c');
    await verdict('reads 6-4-2.');
    await expect(desk.locator('svg g text')).toHaveCount(3);

    await desk.getByRole('button', { name: 'Game', exact: true }).click();
    await expect(seat(desk, 1)).toContainText('Waits for Enter');
    await type(desk, '⏎');
    await expectDice(seat(desk, 1), '642');
    await expect(seat(desk, 1)).not.toContainText('Waits for Enter');
    film.show('3d 3e 3f');
    await expect(seat(desk, 1)).toContainText('Waits for Enter', { timeout: 20_000 });
    await type(desk, '5⏎');
    await expectDice(seat(desk, 1), '533');

    await openSettings(desk, 'Camera');
    await expect(desk.getByText('Confirmed: 1. Mended: 1. Right in a row: 0.')).toBeVisible();
    await desk.getByRole('button', { name: 'Switch the camera off' }).click();
    await expect.poll(() => desk.workers().length).toBe(0);
  } finally {
    await browser.close();
    await host.stop();
  }
});
