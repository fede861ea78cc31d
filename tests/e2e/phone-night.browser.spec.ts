import { setTimeout } from 'node:timers/promises';
import { rely } from '../electron/client';
import { axeFaults } from './axe';
import { button, lanOf, organiserOf, SHARED } from './event-night';
import { expect, test } from './fixture';
import { namibia, type } from './pad';

const BOARD = { ...SHARED, path: '/board?table=1' };
const PHONE = { viewport: { width: 390, height: 844 } };

const qrCode = (page) => page.getByRole('img', { name: /^QR code for/ });
const scanned = async (page) => (await qrCode(page).getAttribute('aria-label')).replace('QR code for ', '');
/** A name's button also says what that player holds. */
const named = (name) => new RegExp(`^${name}(?! passes)`);
const heading = (page, name) => page.getByRole('heading', { name });
const viewAt = async ({ origin }) => (await fetch(`${origin}/api/tables/1`)).json();
const pilesAt = async (app) => (await viewAt(app)).players.map(({ deckels }) => deckels);

const lastTaps = new WeakMap();

/** Taps each button once. Like a person, it pauses before tapping the same spot again. */
async function taps(phone, ...labels) {
  for (const label of labels) {
    const { x, y, width, height } = await button(phone, label).boundingBox();
    const [now, last] = [[x + width / 2, y + height / 2], lastTaps.get(phone)];
    if (last && Math.hypot(now[0] - last[0], now[1] - last[1]) < 70) await setTimeout(450);
    lastTaps.set(phone, now);
    await button(phone, label).tap();
  }
}

/** These taps make exactly one entry. */
async function enter(app, phone, ...labels) {
  const { rev } = await viewAt(app);
  await expect(phone.locator('[data-rev]')).toHaveAttribute('data-rev', String(rev));
  await taps(phone, ...labels);
  await expect(phone.locator('[data-rev]')).toHaveAttribute('data-rev', String(rev + 1));
}

test('one key pairs a phone, which scores three games at two taps a round', async ({ launch, phoneAt }) => {
  test.slow();
  const app = await launch(BOARD);
  await type(app.page, '9');
  const address = await scanned(app.page);
  const phone = await phoneAt(address, PHONE);
  await expect(qrCode(app.page)).toHaveCount(0);
  await expect((await phoneAt(address)).getByText('That code is wrong, used or out of date')).toBeVisible();

  const round = (name, what) => enter(app, phone, named(`Player ${name}`), what);
  const expectLoser = async (seat) => expect(await viewAt(app)).toMatchObject({ phase: 'over', loser: seat });
  await enter(app, phone, 'New game', /^Namibia/, '3');
  for (const name of [1, 2, 3]) await round(name, '5');
  await expect(button(phone, named('Player 2'))).toContainText('5 deckels');
  expect(await axeFaults(phone, 'names')).toEqual([]);
  await round(1, '2');
  await enter(app, phone, named('Player 1'), '4', named('Player 2'));
  expect(await pilesAt(app)).toEqual([11, 1, 5]);
  await enter(app, phone, /^Undo/);
  await enter(app, phone, 'Catch up', '9', '0', '8');
  expect(await pilesAt(app)).toEqual([9, 0, 8]);
  await round(1, 'Took the leg');
  await round(1, 'Took the leg');
  await expectLoser(1);

  await enter(app, phone, 'Another game', 'Rematch');
  await round(3, '1');
  await enter(app, phone, 'Player 3 passes');
  await enter(app, phone, 'Forfeit', named('Player 2'), /for Player 2$/);
  await round(2, 'Took the leg');
  await phone.reload();
  await round(3, 'Took the leg');
  await round(3, 'Lost the final');
  await expectLoser(3);

  await app.stopHost();
  await expect(phone.getByText('No connection')).toBeVisible();
  const { page: board } = await launch(BOARD);
  await enter(app, phone, 'Another game', 'Rematch');
  await round(2, 'Lost the game');
  await expectLoser(2);

  await type(board, '068+');
  await expect(heading(phone, 'This phone no longer scores')).toBeVisible();
  await phone.reload();
  await expect(heading(phone, 'This phone no longer scores')).toBeVisible();
});

test('the console’s key shows the code on this PC’s board only, until dice are typed', async ({ launch, phoneAt }) => {
  const app = await launch(SHARED);
  const [desk, board] = [app.page, await app.open('/board?table=1')];
  const tv = await phoneAt(`${lanOf(app)}/board`);
  await type(desk, `${namibia(2)} 066`);
  await expect(desk.getByText('The menu has no 6').first()).toBeVisible();
  await type(desk, '069');
  const address = await scanned(board);
  await expect(tv.getByText('Player 1').first()).toBeVisible();
  await expect(tv.locator('[data-sheet]')).toHaveCount(0);

  await type(desk, '115');
  await expect(qrCode(board)).toHaveCount(0);
  await expect.poll(async () => (await viewAt(app)).toPlay).toBe(2);
  await expect((await phoneAt(address)).getByText('That code is wrong, used or out of date')).toBeVisible();

  await type(desk, '0');
  await desk.keyboard.press('q');
  await expect(qrCode(board)).toBeVisible();
  await type(board, '532');
  await expect(qrCode(desk)).toHaveCount(0);
});

test('the key says when sharing is off, and asks for a locked kiosk’s PIN', async ({ launch }) => {
  const app = await launch({ ...BOARD, args: ['--lan-address', '127.0.0.2'] });
  await type(app.page, '9');
  await expect(app.page.getByText('Phones need sharing, which is off')).toBeVisible();

  const { call, close } = await rely(app.origin);
  await call('setPin', { pin: '4711' });
  await call('setMachine', { sharing: true, kiosk: true });
  close();
  await expect.poll(() => fetch(lanOf(app)).then(({ ok }) => ok, String)).toBe(true);
  await app.page.keyboard.press('q');
  await type(app.page, '1234⏎');
  await expect(app.page.getByText('That is not the PIN')).toBeVisible();
  await expect(qrCode(app.page)).toHaveCount(0);
  await app.page.keyboard.press('q');
  await type(app.page, '4711⏎');
  await expect(qrCode(app.page)).toBeVisible();
});

test('a phone copes with a double tap, an entry from elsewhere and a question', async ({ launch, phoneAt }) => {
  const app = await launch(BOARD);
  await type(app.page, `${namibia(2)} 069`);
  const phone = await phoneAt(await scanned(app.page), PHONE);

  const { x, y, width, height } = await button(phone, named('Player 1')).boundingBox();
  await Promise.all([0, 40].map((drift) => phone.touchscreen.tap(x + width / 2 + drift, y + height / 2)));
  await expect(heading(phone, 'Player 1: how many deckels?')).toBeVisible();
  await type(app.page, '/2112');
  await expect(phone.getByText('An entry came from elsewhere')).toBeVisible();
  expect(await pilesAt(app)).toEqual([0, 2]);

  await type(app.page, '111 111');
  await expect(heading(phone, 'Play-off: which format?')).toBeVisible();
  await enter(app, phone, /dots/i);
  await taps(phone, 'Enter dice');
  await phone.reload();
  await expect(button(phone, 'Die 1')).toBeVisible();
  await taps(phone, 'Enter by name');
  await expect(heading(phone, 'Who took it?')).toBeVisible();
});

test('at a tournament table, a phone enters deckels only', async ({ launch, phoneAt }) => {
  const app = await launch(BOARD);
  const organiser = await organiserOf(app);
  await organiser.open(['Anna', 'Ben', 'Cleo'].map((name) => ({ name })));
  await organiser.order('start');
  await app.page.keyboard.press('q');
  const phone = await phoneAt(await scanned(app.page), PHONE);
  await taps(phone, named('Ben'));
  await expect(heading(phone, 'Ben: how many deckels?')).toBeVisible();
  await expect(button(phone, /Took the leg|Lost the game/)).toHaveCount(0);
  await enter(app, phone, '3');
  await expect(button(phone, named('Ben'))).toContainText('3 deckels');
});
