import { rely } from '../electron/client';
import { expect, test } from './fixture';
import { type } from './pad';
import { openRecords, playGame, press } from './records';

const table = (desk) => desk.getByRole('table', { name: 'League' });
const players = (desk) => table(desk).locator('th[scope="row"]');

/** Games, losses, expected losses and score. */
const score = (desk, name) =>
  table(desk)
    .getByRole('row')
    .filter({ has: desk.getByRole('rowheader', { name, exact: true }) })
    .locator('.games, .losses, .expected, .score');

test('two games under two spellings count for one player once they are merged', async ({ desk }) => {
  await playGame(desk, ['Jürgen', 'Ben'], 'Jürgen');
  await press(desk, 'New game');
  await playGame(desk, ['Cleo', 'Juergen'], 'Juergen');
  await openRecords(desk, 'League');
  await expect(players(desk)).toHaveText(['Ben', 'Cleo', 'Juergen', 'Jürgen']);
  await expect(score(desk, 'Jürgen')).toHaveText(['1', '1', '0.50', '2.00']);

  await press(desk, 'Regulars');
  await desk.getByRole('list', { name: 'Regulars' }).getByRole('button', { name: 'Jürgen' }).click();
  await desk.getByLabel('Find the other spelling').fill('juer');
  await press(desk, 'Juergen');
  await press(desk, 'Keep Jürgen');
  await expect(desk.getByText('Also spelt Juergen')).toBeVisible();

  await press(desk, 'League');
  await expect(players(desk)).toHaveText(['Ben', 'Cleo', 'Jürgen']);
  await expect(score(desk, 'Jürgen')).toHaveText(['2', '2', '1.00', '2.00']);
  await expect(score(desk, 'Ben')).toHaveText(['1', '0', '0.50', '0.00']);
});

test('the printed sheet has the table, its formula and the date, and no controls', async ({ desk }) => {
  await playGame(desk, ['Anna', 'Ben'], 'Ben');
  await openRecords(desk, 'League');
  await press(desk, 'Seasons');
  // Not in the headings either, where Chromium would leave them off every sheet but the first.
  const controls = desk.locator(':is(button, a, input, select):not(tbody *):visible');
  const printed = desk.getByText(/^Printed on \d+ \w+ \d{4}$/);
  await expect(controls).not.toHaveCount(0);
  await expect(printed).toBeHidden();

  await desk.emulateMedia({ media: 'print' });
  await expect(controls).toHaveCount(0);
  await expect(printed).toBeVisible();
  await expect(table(desk)).toBeVisible();
  await expect(table(desk).getByRole('columnheader', { name: 'Losses', exact: true })).toBeVisible();
  await expect(players(desk)).toHaveText(['Anna', 'Ben']);
  await expect(players(desk).first()).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(desk.getByText('Score = losses ÷ expected losses')).toBeVisible();
});

test('a locked kiosk prints the whole league once it has the PIN', async ({ app, desk }) => {
  await playGame(desk, ['Anna', 'Ben'], 'Ben');
  const { call, close } = await rely(app.origin);
  await call('setPin', { pin: '4711' });
  await call('setMachine', { kiosk: true });
  close();
  await desk.evaluate(() => {
    window.printed = [];
    addEventListener('beforeprint', () => window.printed.push(document.querySelectorAll('th[scope="row"]').length));
  });
  const printed = () => desk.evaluate(() => window.printed);

  await openRecords(desk, 'League');
  await press(desk, 'Print');
  await expect(desk.getByRole('heading', { name: 'The organiser’s PIN' })).toBeVisible();
  expect(await printed()).toEqual([]);
  await type(desk, '4711⏎');
  await expect.poll(printed).toEqual([2]);
});
