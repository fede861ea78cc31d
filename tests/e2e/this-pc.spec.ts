import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './fixture';
import { atTheCup, expectPiles, namibia, remark, story, type } from './pad';
import { saveDownload } from './downloads';

const click = (desk, name) => desk.getByRole('button', { name, exact: true }).click();

test('a backup is saved, and restored after asking', async ({ app, desk, board, data }) => {
  await type(board, `${namibia(2)} /1115`);
  await expectPiles(board, [5, 0], 12);
  await click(desk, 'This PC');
  await expect(desk.getByText(/Knobel [\d.]+ started/)).toBeVisible();
  const file = path.join(data, 'friday.knobel-backup');
  await saveDownload(app, file, () => click(desk, 'Save a backup'));

  await type(board, '/2116');
  await expectPiles(board, [5, 6], 6);
  await desk.getByLabel('Restore from a file').setInputFiles(file);
  await click(desk, 'Yes, restore it');
  await expectPiles(board, [5, 0], 12);

  await expect(desk.getByText('Before a restore')).toBeVisible();
  await click(desk, 'Restore');
  await click(desk, 'Yes, restore it');
  await expectPiles(board, [5, 6], 6);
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

test('in the kiosk, the pad asks for the PIN before a game is abandoned or the settings open', async ({ desk }) => {
  await type(desk, namibia(3));
  await expect(atTheCup(desk)).toContainText('Up to 3 throws');
  await click(desk, 'This PC');
  await desk.getByLabel('New PIN', { exact: true }).fill('4711');
  await desk.getByLabel('New PIN again').fill('4711');
  await click(desk, 'Set the PIN');
  await desk.getByRole('group', { name: 'Kiosk' }).getByRole('button', { name: 'On' }).click();

  await expect(desk.getByRole('heading', { name: 'The organiser’s PIN' })).toBeVisible();
  await type(desk, '1111⏎');
  await expect(remark(desk)).toHaveText('That is not the PIN.');
  await type(desk, '4711⏎');
  await expect(desk.getByRole('heading', { name: 'Backups' })).toBeVisible();

  await click(desk, 'Game');
  await type(desk, '09 1 2 +');
  await expect(desk.getByRole('heading', { name: 'The organiser’s PIN' })).toBeVisible();
  await type(desk, '4711⏎');
  await expect(story(desk)).toContainText('One die each');
  await click(desk, 'Settings');
  await expect(desk.getByRole('heading', { name: 'The organiser’s PIN' })).toBeVisible();
});
