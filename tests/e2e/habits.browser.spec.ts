import { button, invite, SHARED, tap } from './event-night';
import { expect, test } from './fixture';
import { expectDice, namibia, seat, seatPlayers, type } from './pad';

const viewAt = async ({ origin }) => (await fetch(`${origin}/api/tables/1`)).json();

/** Everything typed before is in by the time that this forfeit is. Returns the `rev` before it. */
async function settledRev(app, page = app.page) {
  await type(page, '*1⏎');
  await expect.poll(async () => (await viewAt(app)).undo.command.type).toBe('penalty');
  return (await viewAt(app)).rev - 1;
}

async function doubleTap(phone, target) {
  const { x, y, width, height } = await target.boundingBox();
  const at = () => phone.touchscreen.tap(x + width / 2, y + height / 2);
  await Promise.all([at(), at()]);
}

test('a double click enters two dice, but covers, undoes and throws once', async ({ app, desk }) => {
  await type(desk, namibia(3));
  await button(desk, 'Die 6').dblclick();
  await button(desk, 'Die 4').click();
  await expectDice(seat(desk, 1), '664');
  await button(desk, /Leave covered/).dblclick();
  expect(await settledRev(app)).toBe(4);
  await button(desk, /Undo/).dblclick();
  await type(desk, '023');
  await button(desk, '5 Throw').dblclick();
  await expect(seat(desk, 3).locator('.die[role="img"]')).toHaveCount(3);
  expect(await settledRev(app)).toBe(7);
});

test('a double click starts no rematch, though that button takes the place of the first', async ({ app, desk }) => {
  await type(desk, `${namibia(2)} /1111 /1111`);
  await button(desk, /Another game/).dblclick();
  await expect(button(desk, /Rematch/)).toBeVisible();
  await type(desk, '.');
  expect(await settledRev(app)).toBe(4);
});

test('a double click on Retire does not bring the regular back', async ({ desk }) => {
  await seatPlayers(desk, ['Anna', 'Ben']);
  await button(desk, 'Club').click();
  await button(desk, 'Regulars').click();
  await button(desk, /^Anna/).click();
  await button(desk, 'Retire').dblclick({ delay: 100 });
  await expect(button(desk, /^Anna/)).toContainText(/retired/i);
  await expect(button(desk, 'Retire')).toHaveCount(0);
});

test('a double tap enters two dice, but covers one cup', async ({ launch, phoneAt }) => {
  const app = await launch(SHARED);
  await type(app.page, namibia(3));
  await expect(seat(app.page, 3)).toBeVisible();
  const phone = await phoneAt(await invite(app.page, 1));
  await tap(phone, 'Enter dice');
  await doubleTap(phone, button(phone, 'Die 6'));
  await tap(phone, 4);
  await expectDice(seat(phone, 1), '664');
  await doubleTap(phone, button(phone, 'Leave covered'));
  await expect(seat(phone, 2)).toContainText('Covered');
  expect(await settledRev(app, phone)).toBe(4);
});
