import { newBuiltIns } from '../renderer/too-new';
import { button, invite, lanOf, SHARED, tap } from './event-night';
import { tourEvent, tourShows } from './event-tour';
import { expect, test } from './fixture';
import { expectDice, namibia, seat, type } from './pad';
import { tourRecords } from './tour';
import { seatWorst } from './worst-night';

/** Runs in the page, before its own scripts. */
function remove(paths) {
  for (const path of paths) {
    const names = path.split('.');
    const last = names.pop();
    const owner = names.reduce((within, name) => within?.[name], globalThis);
    if (owner) Reflect.deleteProperty(owner, last);
  }
}

test('the console, the TV and a phone work without the newer built-ins', async ({ launch, phoneAt }) => {
  test.slow();
  const app = await launch(SHARED);
  const { page } = app;
  const missing = newBuiltIns();
  const prepare = (each) => each.addInitScript(remove, missing);
  await prepare(page);
  await page.reload();
  expect(await page.evaluate(() => [[].findLast, Object.hasOwn, globalThis.structuredClone].some(Boolean))).toBe(false);

  await page.getByRole('main').waitFor();
  await type(page, namibia(2));
  const phone = await phoneAt(await invite(page, 1), { prepare });
  await tap(phone, 'Enter dice', 1, 1, 5);
  await expectDice(seat(phone, 1), '511');

  const seen = () => undefined;
  await button(page, 'Game').click();
  await seatWorst(app, 8);
  await tourRecords(app, 'en', seen);
  await tourEvent(app, 'en', seen);
  await page.goto(`${app.origin}/tv`);
  await tourShows(app, page, 12, { format: 'rounds' }, seen);
});

for (const [browser, lacks] of [
  ['Chromium 86', 'Intl.Segmenter'],
  ['Safari 14', 'BigInt64Array'],
])
  test(`a browser that lacks what ${browser} lacks is told the cure`, async ({ app, phoneAt }) => {
    await expect(app.page.getByText('too old')).toHaveCount(0);
    const old = await phoneAt(`${app.origin}/board`, { prepare: (page) => page.addInitScript(remove, [lacks]) });
    await expect(old.getByText('This browser is too old for Knobel. Update it')).toBeVisible();
    await expect(old.getByText('Dieser Browser ist zu alt für Knobel.')).toBeVisible();
  });

/** Runs in the page. A browser without a screen grants no lock, so this one counts those that are held. */
function countLocks() {
  const locks = (globalThis.locks = { asked: 0, held: 0 });
  globalThis.navigator.wakeLock.request = async () => {
    locks.asked++;
    locks.held++;
    return { release: async () => void locks.held-- };
  };
}

test('boards, shows and the scoring page ask to stay awake, and again on coming back', async ({ app }) => {
  const { page, origin } = app;
  const locks = () => page.evaluate(() => globalThis.locks);
  await page.addInitScript(countLocks);
  for (const [path, times] of [
    ['/', 0],
    ['/board', 1],
    ['/wall', 1],
    ['/score', 1],
  ]) {
    await page.goto(origin + path);
    await page.getByRole('main').waitFor();
    await expect.poll(locks, path).toEqual({ asked: times, held: times });
    await page.evaluate(() => globalThis.document.dispatchEvent(new Event('visibilitychange')));
    await expect.poll(locks, path).toEqual({ asked: 2 * times, held: times });
  }
});

test('where a phone can’t be kept awake, pairing says what to do', async ({ launch, phoneAt }) => {
  const app = await launch(SHARED);
  await invite(app.page, 1);
  const prepare = (page) => page.addInitScript(remove, ['Navigator.prototype.wakeLock']);
  for (const page of [app.page, await phoneAt(`${lanOf(app)}/score`, { prepare })])
    await expect(page.getByText('set Auto-Lock')).toBeVisible();
});

test('a download can still be read after its click', async ({ desk }) => {
  await desk.evaluate(() => {
    globalThis.revoked = [];
    URL.revokeObjectURL = (address) => globalThis.revoked.push(address);
  });
  await button(desk, 'Settings').click();
  await button(desk, 'This PC').click();
  const [download] = await Promise.all([desk.waitForEvent('download'), button(desk, /log/).click()]);
  expect(await desk.evaluate(() => globalThis.revoked)).not.toContain(download.url());
});
