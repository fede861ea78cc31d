import { axeFaults } from './axe';
import { expect, test } from './fixture';
import { seatPlayers, type } from './pad';
import { openRecords, openSettings, press } from './records';

const rowsOf = (page, name) => page.getByRole('table', { name, exact: true }).locator('tbody tr');
const cells = (...texts) => new RegExp(`^\\s*${texts.join('\\s*').replaceAll('€', '\\s€')}`);

test('a club night, from the dues to settling up', async ({ desk }) => {
  test.setTimeout(60_000);
  const faults = [];
  const look = async (name) => {
    faults.push(...(await axeFaults(desk, name)));
  };

  await test.step('the cash book appears with a currency, and takes a tariff', async () => {
    await press(desk, 'Club');
    await expect(desk.getByRole('button', { name: 'Cash book' })).toHaveCount(0);
    await openSettings(desk, 'General');
    await desk.getByLabel('Currency').selectOption('EUR');
    await openRecords(desk, 'Cash book');
    await press(desk, 'Tariff and TV');
    for (const [label, price] of [
      ['Dues, each night', '2'],
      ['A lost game', '1,-'],
      ['A leg', 'fifty'],
    ])
      await desk.getByLabel(label).fill(price);
    await press(desk, 'Save the tariff');
    await expect(desk.getByRole('alert')).toContainText('“fifty” is not an amount');
    await desk.getByLabel('A leg').fill('0,50 €');
    await desk.getByLabel(/out of turn/i).fill('0,50');
    await press(desk, 'Save the tariff');
    await expect(desk.getByRole('alert')).toHaveText('The tariff is saved.');
    await look('tariff');
  });

  await test.step('a game is played, with one fine booked three times', async () => {
    await press(desk, 'Game');
    await seatPlayers(desk, ['Anna', 'Ben', 'Cleo'], 'Schocken');
    await type(desk, '/1 *11 *11 *11 +2+ +3+ +2+');
    await expect(desk.locator('[data-seat="2"]')).toContainText(/buys/i);
  });

  await test.step('the treasurer books a latecomer’s charge, and reverses a slip', async () => {
    await openRecords(desk, 'Cash book');
    await press(desk, 'Entries');
    for (const amount of ['10', '1']) {
      await desk.getByLabel('What').selectOption('Charge');
      await desk.getByLabel('Member').selectOption('Cleo');
      await desk.getByLabel('Amount').fill(amount);
      await desk.getByLabel('Note').fill('late');
      await desk.getByRole('button', { name: 'Book it' }).click();
      await expect(desk.getByLabel('Amount')).toHaveValue('');
    }
    await rowsOf(desk, 'Entries').nth(1).getByRole('button', { name: 'Reverse' }).click();
    await expect(rowsOf(desk, 'Entries').nth(1)).toContainText('Reversed');
    await look('entries');
  });

  await test.step('they settle up', async () => {
    await press(desk, 'Settle up');
    const rows = rowsOf(desk, 'Settle up');
    await expect(rows).toHaveText(
      ['Anna', 'Ben', 'Cleo'].map((name) => cells(name, '0,00€', '3,50€', '0,00€', '3,50€')),
    );
    await press(desk, 'Anna pays');
    await desk.getByLabel('Amount for Ben').fill('5');
    await desk.keyboard.press('Enter');
    await expect(rows).toHaveText([/3,50\s€\s*0,00\s€\s*Pays/, /5,00\s€\s*−1,50/, /0,00\s€\s*3,50\s€\s*Pays/]);
    await expect(desk.getByText('In the till:')).toContainText('8,50');
    await look('settle');
    await press(desk, 'Anna');
    await expect(rowsOf(desk, 'Statement for Anna')).toContainText(['Dues', /Forfeit.*1,50/, 'Payment']);
    await look('statement');
    await press(desk, 'Report');
    await expect(rowsOf(desk, 'Report').last()).toHaveText(cells('Total', '0,00€', '10,50€', '8,50€', '2,00€'));
    await look('report');
  });

  await test.step('old results come in by file and from paper, and one lot goes out again', async () => {
    await openRecords(desk, 'Past results');
    await desk
      .getByLabel('Pasted list')
      .fill('Date\tName\tGames\tLost\n3/4/2020\tAnna\t6\t1\n\tBen\t6\t5\nTotal\t\t12\t6');
    await press(desk, 'Preview');
    await look('preview');
    await press(desk, 'The day');
    await press(desk, 'Add 2 results');
    await desk.getByLabel('Date', { exact: true }).fill('2021-05-07');
    for (const [label, value] of [
      ['Name, row 1', 'Anna'],
      ['Games, row 1', '2'],
      ['Losses, row 1', '2'],
    ])
      await desk.getByLabel(label).fill(value);
    await look('past');
    await press(desk, 'Check this night');
    await press(desk, 'Add 1 result');
    const batches = desk.getByRole('region', { name: 'Imported so far' });
    await expect(batches).toContainText(/1 result, 7 May 2021.*2 results, 3 April 2020/s);
    await batches.getByRole('button', { name: 'Take back' }).first().click();
    await desk.getByRole('button', { name: 'Really take it back' }).press('Enter');
    await expect(batches).not.toContainText('2021');
  });

  await test.step('the league marks them, and leads to each player’s page', async () => {
    await openRecords(desk, 'League');
    await expect(rowsOf(desk, 'League').first()).toContainText(/Anna\s\*\s*7\s*1/);
    await press(desk, 'Anna');
    await expect(desk.getByText('Came to 2 of 2 nights')).toBeVisible();
    await expect(desk.getByRole('img', { name: '2.33 games fewer lost than by chance' })).toBeVisible();
    await expect(rowsOf(desk, 'Against the others').first()).toHaveText(cells('Ben', 1, 0, 1));
    await look('player');
  });
  expect(faults).toEqual([]);
});
