import fs from 'node:fs';
import path from 'node:path';
import { saveDownload } from './downloads';
import { expect, test } from './fixture';
import { expectPiles, moment, namibia, seatPlayers, story, type } from './pad';
import { openSettings } from './records';

const FRIDAY = {
  knobel: 'house-rules',
  version: 2,
  name: 'Friday',
  rules: 'schocken',
  house: { legs: 1, specials: [{ dice: [4, 2, 1], name: 'Jule', deckels: 7 }] },
  customs: { buys: 'the chips', forfeits: [{ reason: 'dropped', price: 'A Korn' }] },
};

const click = (desk, name) => desk.getByRole('button', { name, exact: true }).click();

async function importFile(desk, text) {
  await desk
    .getByLabel('Import a file')
    .setInputFiles({ name: 'rules.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

test('a game is played under imported rules, which editing then leaves alone', async ({ desk }) => {
  await openSettings(desk, 'House rules');
  await importFile(desk, JSON.stringify(FRIDAY));
  await expect(desk.getByRole('alert')).toHaveText('Imported as “Friday”.');
  await click(desk, 'Game');
  await seatPlayers(desk, ['Anna', 'Ben'], 'Friday');
  await type(desk, '/1 116 421');
  await expect(story(desk)).toContainText('Anna takes 7 Deckel for Ben’s Jule');

  await openSettings(desk, 'House rules');
  await desk.getByLabel('Worth').fill('1');
  await click(desk, 'Save');
  await expect(desk.getByRole('alert')).toContainText('Saved');
  await click(desk, 'Game');

  await type(desk, '*⏎');
  await expect(moment(desk, 'gin')).toContainText('A Korn for Anna');
  await type(desk, '/1 421');
  await expect(story(desk)).toContainText('Anna loses, and buys the chips');
});

test('a file that can’t be used gets a message that names the cause', async ({ desk }) => {
  await openSettings(desk, 'House rules');
  for (const [text, cause] of [
    ['{"knobel": "house-', 'it is not JSON'],
    [JSON.stringify({ ...FRIDAY, version: 3 }), 'from a newer Knobel'],
    [JSON.stringify(FRIDAY) + ' '.repeat(1_100_000), 'the limit is 1 MB'],
    [JSON.stringify({ ...FRIDAY, house: { deckels: 0 } }), 'house.deckels must be a whole number from 1 to 99'],
  ]) {
    await importFile(desk, text);
    await expect(desk.getByRole('alert')).toContainText(cause);
  }
});

test('an impossible set is refused, and rules are copied and exported', async ({ app, desk, data }) => {
  await openSettings(desk, 'House rules');
  await importFile(desk, JSON.stringify(FRIDAY));
  await click(desk, 'Copy');
  await desk.getByLabel('Dice', { exact: true }).fill('111');
  await click(desk, 'Save');
  await expect(desk.getByRole('alert')).toContainText('can’t be a special');
  await desk.getByLabel('Dice', { exact: true }).fill('421');
  await click(desk, 'Save');
  await expect(desk.getByRole('button', { name: 'Friday (copy)' })).toBeVisible();

  const file = path.join(data, 'exported.json');
  await saveDownload(app, file, () => click(desk, 'Export'));
  expect(JSON.parse(fs.readFileSync(file, 'utf8'))).toEqual({ ...FRIDAY, name: 'Friday (copy)' });
});

test('odds appear once the venue switches them on', async ({ desk, board }) => {
  await type(board, `${namibia(2)} 7116`);
  await expectPiles(board, [0, 0], 17);
  await expect(story(board)).not.toContainText('%');
  await click(desk, 'Settings');
  await desk.getByRole('group', { name: 'Odds' }).getByRole('button', { name: 'On' }).click();
  await expect(story(board)).toContainText('Safe <1%');
});

test('the rules sheet explains only the marks that it uses', async ({ loneBoard: board }) => {
  await type(board, '⏎12 07⏎⏎⏎⏎');
  const sheet = board.locator('[data-sheet="rules"]');
  await expect(sheet).toContainText('† Our reading');
  await expect(sheet).not.toContainText('‡');
});
