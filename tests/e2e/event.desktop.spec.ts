import { button, expectShow, invite, openEventPage, SHARED, tap } from './event-night';
import { expect, test } from './fixture';
import { expectPiles, namibia, type } from './pad';

test('the desktop app shares itself with a phone, and its TV shows what the console picks', async ({
  launch,
  phoneAt,
}) => {
  const app = await launch({ args: [...SHARED.args, '--port', '0'] });
  const desk = app.page;
  await type(desk, namibia(2));
  await expectPiles(desk, [0, 0], 17);
  const tv = await app.open('/board?table=1');
  const phone = await phoneAt(await invite(desk, 1));
  await tap(phone, 'Enter dice', 1, 1, 5, 5, 3, 2);
  await expectPiles(tv, [0, 5], 12);

  await openEventPage(desk, 'Tournament');
  await button(desk, 'All tables').click();
  await expectShow(tv, 'wall');
  await expect(tv.getByText('Player 2')).toBeVisible();
  await button(desk, 'Follow the event').click();
  await expectPiles(tv, [0, 5], 12);
});
