import { expect, test } from './fixture';
import { expectPiles, moment, namibia, remark, type } from './pad';

test('a board that loses the host says so, and catches up by itself', async ({ app, board, launch }) => {
  await type(board, namibia(2));
  await expectPiles(board, [0, 0], 17);
  await app.stopHost();
  await expect(remark(board)).toContainText('No connection');

  const again = await launch();
  await type(again.page, '/1115');
  await expectPiles(board, [5, 0], 12);
  await expect(moment(board)).toHaveCount(0);
  await type(board, '/2112');
  await expectPiles(again.page, [5, 2], 10);
});

test('a table that does not exist is named', async ({ app }) => {
  const page = await app.open('/board?table=999');
  await expect(page.getByRole('alert')).toContainText('table must be a whole number from 1 to 200');
});

test('the demo is labelled, and plays by itself', async ({ launch }) => {
  const { page } = await launch({ args: ['--demo'] });
  await expect(page.getByRole('heading', { name: 'Knobel · Demo' })).toBeVisible();
  await expect(page.getByText('first leg')).toBeVisible({ timeout: 30_000 });
});

test('a page whose font never comes is drawn without it', async ({ app, phoneAt }) => {
  const prepare = (page) => page.route(/\.woff2?$/, () => undefined);
  const page = await phoneAt(`${app.origin}/board`, { prepare });
  await type(app.page, namibia(2));
  await expectPiles(page, [0, 0], 17);
});

test('a screen that can’t be loaded says so, and comes once the host is back', async ({ app, board, launch }) => {
  await type(board, namibia(2));
  await expectPiles(board, [0, 0], 17);
  await board.route(/Console-/, (route) => route.abort(), { times: 1 });
  await app.stopHost();
  await board.keyboard.press('b');
  await expect(board.getByRole('heading')).toContainText('can’t be reached');
  await launch();
  await expect(board.getByRole('region', { name: 'Score' })).toBeVisible({ timeout: 20_000 });
});
