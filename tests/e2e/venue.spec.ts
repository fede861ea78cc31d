import { expect, test } from './fixture';
import { atTheCup, namibia, remark, seat, story, type } from './pad';

const click = (desk, name) => desk.getByRole('button', { name, exact: true }).click();

test('the board takes the venue’s name, logo and colour', async ({ desk, board }) => {
  await type(board, namibia(2));
  await click(desk, 'Settings');
  await desk.getByLabel('Name', { exact: true }).fill('<i>The Dog</i>');
  await desk.getByLabel('Accent colour').fill('#7fffd4');
  await expect(board.getByRole('heading', { level: 1 })).toHaveText('<i>The Dog</i>');
  await expect(atTheCup(board).getByText('To throw')).toHaveCSS('color', 'rgb(127, 255, 212)');

  const logo = desk.getByLabel('Choose a file').first();
  await logo.setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: Buffer.from('no picture') });
  await expect(desk.getByRole('alert')).toContainText('“logo.png” is not a picture');
  await logo.setInputFiles('resources/icon.svg');
  await expect.poll(() => board.locator('header img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});

test('the language follows the system until the venue picks one', async ({ launch }) => {
  const { page } = await launch({ locale: 'de-DE' });
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await type(page, '⏎32 /1 1⏎');
  await expect(seat(page, 1)).toContainText('Spieler 1');
  await expect(remark(page)).toContainText('Würfel');

  await click(page, 'Einstellungen');
  await click(page, 'English');
  await click(page, 'Game');
  await expect(story(page)).toContainText('Spieler 1 starts');
});
