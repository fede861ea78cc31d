import { expect, test } from './fixture';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test.beforeEach(async ({ desk }) => {
  for (const name of ['Club', 'League', 'Seasons', 'Add a season']) await button(desk, name).click();
});

test('a season is typed in without a key reaching the game', async ({ desk }) => {
  await button(desk, 'Add a season').click();
  await desk.keyboard.type('2026');
  await button(desk, 'Remove').click();
  await expect(button(desk, 'Add a season')).toBeFocused();
  await desk.keyboard.press('Enter');
  await desk.keyboard.type('2027');
  await desk.keyboard.press('Enter');
  await expect(desk.getByLabel('Period').getByRole('option')).toHaveText(['All time', '2026', '2027', 'Other dates']);
  await expect(button(desk, 'Seasons')).toBeFocused();
});

test('a year of two digits is not taken for the first century', async ({ desk }) => {
  await desk.keyboard.type('Winter');
  await desk.getByLabel('First night').fill('0026-12-01');
  await button(desk, 'Save').click();
  await expect(desk.getByLabel('First night')).toBeFocused();
  await desk.getByLabel('First night').fill('2020-12-01');
  await button(desk, 'Save').click();
  await expect(desk.getByText('Since 1 December 2020')).toBeVisible();
});
