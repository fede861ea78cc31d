import { button, invite, lanOf, openEventPage, organiserOf, SHARED, tap } from './event-night';
import { expect, test } from './fixture';
import { expectDice, expectPiles, namibia, seat, type } from './pad';
import { NAMES } from './worst-night';

test('sharing is off until it is switched on, and a stranger can then only watch', async ({ launch, phoneAt }) => {
  const app = await launch({ args: ['--lan-address', '127.0.0.2'] });
  const desk = app.page;
  await type(desk, `${namibia(2)} /1115`);
  await expect(fetch(lanOf(app))).rejects.toThrow();
  await openEventPage(desk, 'Sharing');
  await button(desk, 'On').click();
  await expect(desk.getByRole('img', { name: `QR code for ${lanOf(app)}/` })).toBeVisible();

  const phone = await phoneAt(lanOf(app));
  await expect(phone.getByRole('button')).toHaveCount(0);
  await phone.getByRole('link', { name: 'Table 1' }).tap();
  await expectPiles(phone, [5, 0], 12);
  await type(phone, '/2111');
  await button(desk, 'Game').click();
  await type(desk, '/2112');
  await expectPiles(phone, [5, 2], 10);
});

test('a code pairs one phone once, until it is revoked', async ({ launch, phoneAt }) => {
  const app = await launch(SHARED);
  const desk = app.page;
  await type(desk, namibia(2));
  await expectPiles(desk, [0, 0], 17);
  const address = await invite(desk, 1);

  const phone = await phoneAt(`${lanOf(app)}/score`);
  await phone.getByLabel('Code').fill(address.split('#')[1].toLowerCase());
  await tap(phone, 'Pair this phone', 'Enter dice', 1, 1, 5);
  await expectDice(seat(phone, 1), '511');
  await phone.reload();
  await tap(phone, 5, 3, 2);
  await expectPiles(phone, [0, 5], 12);

  const second = await phoneAt(address);
  await expect(second.getByText('That code is wrong, used or out of date')).toBeVisible();

  await button(desk, /^Revoke Phone/).click();
  await expect(phone.getByRole('heading', { name: 'This phone no longer scores' })).toBeVisible();
  await expect(desk.getByText('No device is paired')).toBeVisible();
});

test('a hand whose answer is lost counts once, and the phone catches up', async ({ launch, phoneAt }) => {
  const app = await launch(SHARED);
  const desk = app.page;
  await type(desk, namibia(3));
  await expectPiles(desk, [0, 0, 0], 17);
  const sent = [];
  const loseFirstAnswer = (socket) => {
    const host = socket.connectToServer();
    let deaf = false;
    host.onMessage((message) => deaf || socket.send(message));
    socket.onMessage((message) => {
      const { name, input } = JSON.parse(message);
      host.send(message);
      if (name !== 'command' || sent.push(input.command) > 1) return;
      deaf = true;
      setTimeout(() => socket.close(), 200);
    });
  };
  const prepare = (page) => page.routeWebSocket(/link/, loseFirstAnswer);
  const phone = await phoneAt(await invite(desk, 1), { prepare });

  await tap(phone, 'Enter dice', 1, 1, 5);
  await expect.poll(() => sent).toEqual([sent[0], sent[0]]);
  await expectDice(seat(phone, 1), '511');
  await expect(seat(phone, 2)).toHaveAttribute('aria-current', 'true');
  await expect(phone.getByText('can’t be reached')).toHaveCount(0);
  await tap(phone, 5, 3, 2, 6, 4, 2);
  await expectPiles(phone, [0, 5, 0], 12);
});

test('a phone whose Wi-Fi falls silent says so, and catches up', async ({ launch, phoneAt }) => {
  const app = await launch(SHARED);
  const desk = app.page;
  await type(desk, namibia(2));
  await expectPiles(desk, [0, 0], 17);
  let silent = false;
  const prepare = async (page) => {
    await page.clock.install();
    await page.routeWebSocket(/link/, (socket) =>
      socket.connectToServer().onMessage((message) => silent || socket.send(message)),
    );
  };
  const phone = await phoneAt(await invite(desk, 1), { prepare });
  await tap(phone, 'Enter dice');
  await expectPiles(phone, [0, 0], 17);

  silent = true;
  await button(desk, 'Game').click();
  await type(desk, '/1115');
  await expectPiles(desk, [5, 0], 12);
  await phone.clock.fastForward(10_000);
  await expect(phone.getByText('No connection')).toBeVisible();
  await expect(button(phone, 'Die 1')).toBeDisabled();

  silent = false;
  await phone.clock.fastForward(11_000);
  await expectPiles(phone, [5, 0], 12);
});

test('on a phone held sideways, the dice leave Undo in sight', async ({ launch, phoneAt }) => {
  const app = await launch(SHARED);
  await type(app.page, namibia(2));
  await expectPiles(app.page, [0, 0], 17);
  const phone = await phoneAt(await invite(app.page, 1), { viewport: { width: 640, height: 320 } });
  await tap(phone, 'Enter dice');
  const undo = await button(phone, /^Undo/).boundingBox();
  const die = await button(phone, 'Die 1').boundingBox();
  expect(undo.y + undo.height).toBeLessThanOrEqual(die.y);
  expect(Math.min(die.width, die.height)).toBeGreaterThanOrEqual(48);
});

test('a watcher’s phone shows the draw by table, and results whose words stay whole', async ({ launch, phoneAt }) => {
  const app = await launch(SHARED);
  const organiser = await organiserOf(app);
  await organiser.open(['Anna', 'Benjamin', 'Cleo', 'Dirk', 'Johanna'].map((name) => ({ name, team: 'Sandpipers' })));
  const phone = await phoneAt(lanOf(app));
  await expect(phone.getByRole('region', { name: 'Table 2' }).getByRole('row')).toHaveCount(2);

  await organiser.order('start');
  await organiser.slips();
  await organiser.call('setPreferences', { language: 'de' });
  await expect(phone.getByRole('cell', { name: 'Weiter' })).toHaveCount(3);
  const expectWhole = async (cells) => {
    const broken = await cells.evaluateAll((all) =>
      all.flatMap((cell) => {
        const range = document.createRange();
        range.selectNodeContents(cell.firstElementChild ?? cell);
        return range.getClientRects().length > 1 ? [cell.textContent] : [];
      }),
    );
    expect(broken).toEqual([]);
    const { x, width } = await phone.getByRole('table').boundingBox();
    expect(x + width).toBeLessThanOrEqual(360);
  };
  await expectWhole(phone.locator('th, td'));

  // The longest names must break, but not squeeze our own words until they do.
  await organiser.order('close');
  await organiser.open(NAMES.slice(0, 8).map((name) => ({ name, team: NAMES[1] })));
  await organiser.order('start');
  await organiser.slips();
  await organiser.call('setPreferences', { language: 'en' });
  await expect(phone.getByRole('cell', { name: NAMES[1] })).toHaveCount(9);
  await expect(phone.getByRole('cell', { name: 'Through' })).toHaveCount(4);
  await expectWhole(phone.getByRole('cell', { name: 'Through' }));
});
