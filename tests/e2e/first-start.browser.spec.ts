import { expect, test } from './fixture';
import { namibia, seat, seatPlayers, type } from './pad';
import { openSettings, press } from './records';

const welcome = (desk) => desk.getByRole('form', { name: 'Welcome to Knobel' });

/** The host answers in order, and the regulars are asked for after the first start is. */
async function expectNoWelcome(desk) {
  await expect(desk.getByText('No regulars yet')).toBeVisible();
  await expect(welcome(desk)).toHaveCount(0);
}

test('a first start asks for the name, language and usual rules, once', async ({ launch }) => {
  const first = await launch();
  await first.page.getByLabel('Your pub or club').fill('x'.repeat(41));
  await press(first.page, 'Done');
  await expect(welcome(first.page).getByRole('alert')).toContainText('is longer than');
  await first.page.getByLabel('Your pub or club').fill('Zum Anker');
  await press(first.page, 'Deutsch');
  await press(first.page, 'Schocken');
  await press(first.page, 'Fertig');
  await expect(first.page.getByRole('radio', { name: /^Schocken/ })).toBeChecked();
  await first.quit();

  const { page } = await launch();
  await expect(page.getByText('Noch keine Stammgäste')).toBeVisible();
  await expect(page.getByText('Willkommen')).toHaveCount(0);
  await expect(page.getByRole('banner')).toContainText('Zum Anker');
  await expect(page.getByRole('radio', { name: /^Schocken/ })).toBeChecked();
});

test('a name that is typed is kept, though a game is started before “Done”', async ({ desk }) => {
  await desk.getByLabel('Your pub or club').fill('The Crown');
  await seatPlayers(desk, ['Anna', 'Ben']);
  await expect(desk.getByRole('banner').first()).toContainText('The Crown');
});

test('skipped, it stays away, and the usual rules are picked under Settings', async ({ desk }) => {
  await press(desk, 'Skip this');
  await expectNoWelcome(desk);
  await desk.reload();
  await expectNoWelcome(desk);

  await openSettings(desk, 'House rules');
  await press(desk, 'New house rules');
  await desk.getByLabel('Name', { exact: true }).fill('Friday');
  await press(desk, 'Save');
  await press(desk, 'General');
  await press(desk, 'Friday');
  await press(desk, 'House rules');
  await desk.getByLabel('Name', { exact: true }).fill('Sunday');
  await press(desk, 'Save');
  await press(desk, 'Game');
  await expect(desk.getByRole('radio', { name: /^Sunday/ })).toBeChecked();
});

test('the number pad starts a game past it, and another table then has none', async ({ app, desk }) => {
  await expect(welcome(desk)).toBeVisible();
  await type(desk, namibia(2));
  await expect(seat(desk, 2)).toBeVisible();
  await expectNoWelcome(await app.open('/?table=2'));
});
