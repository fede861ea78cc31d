import { expect, test } from './fixture';
import { remark, seatPlayers, type } from './pad';

const names = (page) => page.locator('[data-seat] .name');
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const row = (desk, name) => desk.getByRole('list', { name: 'Regulars' }).getByRole('button', { name }).first();

async function openRegulars(desk) {
  await press(desk, 'Club');
  await press(desk, 'Regulars');
}

test('regulars are seated from the number pad alone, or by their buttons', async ({ desk, board }) => {
  await seatPlayers(desk, ['Anna', 'Ben', 'Cleo']);
  await type(board, '09 3 + 32. 1');
  await expect(board.getByRole('dialog').getByRole('listitem')).toHaveText(['1. Cleo', '2. Anna']);
  await type(board, '⏎+');
  await expect(names(board)).toHaveText(['Cleo', 'Anna']);

  await press(desk, 'New game');
  await press(desk, 'Ben');
  await press(desk, 'Cleo');
  await expect(desk.getByLabel('Players, clockwise')).toHaveValue('Anna\nBen');
});

test('a regular is renamed, merged, separated and retired', async ({ desk }) => {
  await seatPlayers(desk, ['Anna', 'Ana', 'Ben']);
  await openRegulars(desk);
  await row(desk, 'Anna').click();
  await desk.getByLabel('Name', { exact: true }).fill('<b>Anne</b>');
  await desk.getByLabel('Team', { exact: true }).fill('Owls');
  await desk.keyboard.press('Enter');
  await expect(row(desk, '<b>Anne</b>')).toContainText('Owls');

  await desk.getByLabel('Find the other spelling').fill('ana');
  await press(desk, 'Ana');
  await press(desk, 'Keep <b>Anne</b>');
  await expect(row(desk, 'Anne')).toContainText('Also spelt Ana');
  await row(desk, 'Anne').click();
  await press(desk, 'Separate: Ana');
  await press(desk, 'Retire');
  await expect(row(desk, 'Anne')).toHaveText(/Owls\s*Retired\s*0 games/);
  await desk.getByLabel('Find a name or a team').fill('owls');
  await expect(desk.getByText('1 of 3')).toBeVisible();
});

test('in a long list, the import is one press away, and a regular unfolds into view', async ({ desk }) => {
  await seatPlayers(
    desk,
    [...'ABCDEFGHIJKL'].map((letter) => `Guest ${letter}`),
  );
  await openRegulars(desk);
  await row(desk, 'Guest H').click();
  await expect(desk.getByRole('button', { name: 'Erase…' })).toBeInViewport();
  await press(desk, 'Import a list');
  await expect(desk.getByLabel('Pasted list')).toBeFocused();
  await expect(desk.getByRole('button', { name: 'Preview' })).toBeInViewport();
});

test('erasing asks first, and then leaves the name on no screen', async ({ desk, board }) => {
  await seatPlayers(desk, ['Anna', 'Ben']);
  await openRegulars(desk);
  await row(desk, 'Ben').click();
  await press(desk, 'Erase…');
  await expect(desk.getByRole('alertdialog', { name: 'Erase Ben for good?' })).toContainText('can’t be undone');
  await desk.keyboard.press('Enter');
  await expect(desk.getByRole('alertdialog')).toHaveCount(0);
  await expect(names(board)).toHaveText(['Anna', 'Ben']);

  await press(desk, 'Erase…');
  await press(desk, 'Erase for good');
  await expect(remark(desk).last()).toContainText('now say “Former player 1”');
  await expect(row(desk, 'Ben')).toHaveCount(0);
  await expect(names(board)).toHaveText(['Anna', 'Former player 1']);
});
