import { expect, test } from './fixture';
import { atTheCup, expectDice, expectPiles, seat, seatPlayers, story, type } from './pad';

const press = async (desk, ...names) => {
  for (const name of names) await desk.getByRole('region', { name: 'Score' }).getByRole('button', { name }).click();
};
const log = (desk) => desk.getByRole('region', { name: 'The game so far' });

test('a round is scored by mouse, and the board follows', async ({ desk, board }) => {
  await seatPlayers(desk, ['Anna', 'Ben']);
  await press(desk, 'Name the starter', 'Ben', 'In 2 throws', 'Die 1', 'Die 1', 'Die 4', 'Die 5', 'Die 3', 'Die 2');
  await expectPiles(board, [4, 0], 13);
  await press(desk, 'Undo Anna’s 532');
  await expectPiles(board, [0, 0], 17);
});

test('who took it is entered by mouse: deckels, a pass, the piles, the leg and the game', async ({ desk, board }) => {
  const took = (name) =>
    desk.getByRole('region', { name: 'Who took it?' }).getByRole('button', { name, exact: true }).click();
  await seatPlayers(desk, ['Anna', 'Ben', 'Cleo']);
  await took('Anna');
  await took('Ben');
  await press(desk, '5');
  await expectPiles(board, [0, 5, 0], 12);
  await took('Ben passes');
  await expect(log(desk)).toContainText('Ben passing');
  await took('Catch up');
  await press(desk, '1', '6', '2');
  await expectPiles(board, [1, 6, 2], 8);
  await took('Cleo');
  await press(desk, 'Took the leg');
  await expect(log(desk)).toContainText('Cleo takes the leg');
  await took('Anna');
  await press(desk, 'Lost the game');
  await expect(story(board)).toContainText('Anna loses');
  await expect(desk.getByRole('region', { name: 'Who took it?' })).toHaveCount(0);
});

test('a tap in the log corrects a round, or a hand of the round being played', async ({ desk, board }) => {
  const tap = (name) => log(desk).getByRole('button', { name }).click();
  await seatPlayers(desk, ['Anna', 'Ben', 'Cleo']);
  await type(desk, '/1 113 641 532  421');
  await expectPiles(board, [0, 0, 3], 14);

  await tap(/^Round 1/);
  await expect(desk.getByRole('button', { name: 'Ben', exact: true })).toBeDisabled();
  await press(desk, 'Anna’s Max 3', 'Die 1', 'Die 1', 'Die 6', 'Make the correction');
  await expectPiles(board, [0, 0, 6], 11);
  await expect(log(desk)).toContainText('Cleo takes 6 deckels');

  await tap('Cleo’s 421');
  await press(desk, 'Die 6', 'Die 4', 'Die 2', 'Make the correction');
  await expectDice(seat(board, 3), '642');
  await type(desk, '--');
  await expect(log(desk)).toContainText('Cleo takes 3 deckels');
});

test('the log reaches back to the first round, and a round of one entry is retyped at once', async ({ desk }) => {
  await seatPlayers(desk, ['Anna', 'Ben', 'Cleo']);
  await type(desk, `/1 ${'/1642 '.repeat(13)}`);
  await expectPiles(desk, [13, 0, 0], 4);
  await log(desk).getByRole('button', { name: 'Show older' }).click();
  await log(desk)
    .getByRole('button', { name: /^Round 1\b/ })
    .click();
  await press(desk, 'Strike it out', 'Make the correction');
  await expectPiles(desk, [12, 0, 0], 5);
});

test('the console has a face of its own, which the board neither takes nor loads', async ({ desk, board }) => {
  await seatPlayers(desk, ['Anna', 'Ben']);
  await expect(log(desk)).toHaveCSS('font-family', /^Inter/);
  await expect(seat(desk, 1)).toHaveCSS('font-family', /^"Barlow/);
  expect(await board.evaluate(() => [...globalThis.document.fonts].map(({ family }) => family))).not.toContain('Inter');
});

test('a name with markup stays text', async ({ desk, board }) => {
  await seatPlayers(desk, ['<b>Ben</b>', '<img src=x>']);
  await type(desk, '/1 115 532');
  await expect(seat(board, 1)).toContainText('<b>Ben</b>');
  await expect(story(board)).toContainText('<img src=x> takes 5 deckels for <b>Ben</b>’s Max 5');
  await expect(board.locator('[data-seat] b, main img')).toHaveCount(0);
});

test('the form names what is wrong with a line-up, and keeps it', async ({ desk }) => {
  await desk.getByLabel('Players, clockwise').fill('Anna\nANNA');
  await desk.getByRole('button', { name: 'Start the game' }).click();
  await expect(desk.getByRole('alert')).toContainText('Two players would be called ANNA');
  await expect(desk.getByLabel('Players, clockwise')).toHaveValue('Anna\nANNA');
});

test('typing goes straight to the names, digits and all', async ({ desk }) => {
  await desk.keyboard.type('Anna 1\nBen-2');
  await desk.keyboard.press('Control+Enter');
  await expect(desk.locator('[data-seat] .name')).toHaveText(['Anna 1', 'Ben-2']);
});

test('four Namibian players may take 21 deckels, and the line-up is offered again', async ({ launch }) => {
  const first = await launch();
  await first.page.getByLabel('Players, clockwise').fill('Anna, Ben, Cleo, Dirk');
  await first.page.getByRole('radio', { name: '21 deckels' }).check();
  await first.page.getByRole('button', { name: 'Start the game' }).click();
  await expectPiles(first.page, [0, 0, 0, 0], 21);
  await first.quit();

  const { page } = await launch();
  await page.getByRole('button', { name: 'New game' }).click();
  await expect(page.getByLabel('Players, clockwise')).toHaveValue('Anna\nBen\nCleo\nDirk');
  await expect(page.getByRole('radio', { name: '21 deckels' })).toBeChecked();
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(page.getByText('Abandon the game in progress?')).toBeVisible();
});

test('Enter does not also press the button that has the focus', async ({ desk }) => {
  await seatPlayers(desk, ['Anna', 'Ben', 'Cleo']);
  await type(desk, '/1 0');
  await desk.getByRole('button', { name: 'Hum 633' }).focus();
  await desk.keyboard.press('Enter');
  await expect(atTheCup(desk)).toContainText('Ben');
  await expectDice(seat(desk, 2), '');
});

test('a held key enters one die', async ({ desk }) => {
  await type(desk, '⏎12 /1');
  for (let repeats = 0; repeats < 3; repeats++) await desk.keyboard.down('4');
  await desk.keyboard.up('4');
  await type(desk, '21');
  await expect(atTheCup(desk)).toContainText('Player 2');
  await expectDice(seat(desk, 1), '421');
});

test('one screen switches between console and board', async ({ desk }) => {
  await type(desk, '⏎12 0/');
  await expect(desk.getByRole('list', { name: 'Keys that work now' })).toContainText('Name the starter');
  await expect(desk).toHaveURL(/\/board/);
  await type(desk, '0/');
  await expect(desk.getByRole('region', { name: 'Score' })).toBeVisible();
});
