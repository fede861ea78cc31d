import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './fixture';
import { atTheCup, expectPiles, namibia, remark, story, type } from './pad';
import { openSettings } from './records';
import { saveDownload } from './downloads';

const click = (desk, name) => desk.getByRole('button', { name, exact: true }).click();

test('a backup is saved, and restored after asking', async ({ app, desk, board, data }) => {
  await type(board, `${namibia(2)} /1115`);
  await expectPiles(board, [5, 0], 12);
  await openSettings(desk, 'This PC');
  await expect(desk.getByText(/Knobel [\d.]+ started/)).toBeVisible();
  const file = path.join(data, 'friday.zip');
  await saveDownload(app, file, () => click(desk, 'Save a backup'));

  await type(board, '/2116');
  await expectPiles(board, [5, 6], 6);
  await desk.getByLabel('Restore from a file').setInputFiles(file);
  await click(desk, 'Yes, restore it');
  await expectPiles(board, [5, 0], 12);

  await expect(desk.getByText('Before a restore · 1 game')).toBeVisible();
  await click(desk, 'Restore');
  await click(desk, 'Yes, restore it');
  await expectPiles(board, [5, 6], 6);
});

test('a game that has gone missing is fetched from a backup, with a second folder set', async ({ app, desk, data }) => {
  const stick = path.join(data, '..', `${path.basename(data)}-stick`);
  fs.mkdirSync(stick);
  await type(desk, `${namibia(2)} /1111 /1111`);
  await expect(story(desk)).toContainText('buys');
  await openSettings(desk, 'This PC');
  if (app.electron) {
    await app.electron.evaluate(({ dialog }, folder) => {
      dialog.showOpenDialog = async () => ({ filePaths: [folder] });
    }, stick);
    await click(desk, 'Choose a folder…');
  } else {
    await desk.getByLabel('Second folder').fill(stick);
    await click(desk, 'Use this folder');
  }
  await expect(desk.getByText('Daily · 1 game')).toBeVisible();
  expect(fs.readdirSync(path.join(stick, 'Knobel backups'))).toHaveLength(1);
  fs.rmSync(stick, { recursive: true });

  // Restoring a backup that lacks it has the folder looked over, which otherwise takes a restart or an hour.
  const journal = path.join(data, 'tables/1/000001.jsonl');
  const sound = fs.readFileSync(journal, 'utf8');
  fs.rmSync(journal);
  await click(desk, 'Restore');
  await click(desk, 'Yes, restore it');
  await expect(desk.getByText('The backup is restored.')).toBeVisible();
  await desk.getByRole('button', { name: 'Restore', exact: true }).first().click();
  await click(desk, 'Yes, restore it');
  await expect(desk.getByRole('alert').filter({ hasText: 'The file of game 1 is missing or damaged.' })).toBeVisible();
  await click(desk, 'Fetch from a backup');
  await expect(desk.getByText('Fetched from a backup.')).toBeVisible();
  expect(fs.readFileSync(journal, 'utf8')).toBe(sound);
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
  await openSettings(desk, 'This PC');
  await desk.getByLabel('New PIN', { exact: true }).fill('4711');
  await desk.getByLabel('New PIN again').fill('4711');
  await click(desk, 'Set the PIN');
  await expect(desk.locator('mark')).toHaveText('The PIN is set.');
  await desk.getByRole('group', { name: 'Kiosk' }).getByRole('button', { name: 'On' }).click();
  await click(desk, 'No, for scoring only');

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
