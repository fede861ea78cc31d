import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './fixture';
import { atTheCup, expectPiles, moment, namibia, remark, type } from './pad';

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

test('every screen says so while entries can’t be saved, and play then goes on', async ({ desk, board, data }) => {
  await type(desk, namibia(2));
  await expect(atTheCup(board)).toContainText('Up to 3 throws');
  const tables = path.join(data, 'tables');
  fs.renameSync(tables, `${tables}-away`);
  await type(desk, '/1115');
  for (const page of [desk, board]) await expect(remark(page)).toContainText('The last entry was not saved');

  fs.renameSync(`${tables}-away`, tables);
  await type(desk, '/1115');
  await expectPiles(board, [5, 0], 12);
  await expect(remark(board)).toBeEmpty();
});
