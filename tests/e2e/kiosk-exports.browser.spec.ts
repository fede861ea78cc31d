import fs from 'node:fs';
import path from 'node:path';
import { rely } from '../electron/client';
import { saveDownload } from './downloads';
import { openEventPage, organiserOf } from './event-night';
import { expect, test } from './fixture';
import { type } from './pad';
import { openRecords, playGame, press } from './records';

test('a locked kiosk asks for the PIN before it saves a CSV file', async ({ app, desk, data }) => {
  await playGame(desk, ['Anna', 'Ben'], 'Ben');
  await (await organiserOf(app)).open(['Cleo', 'Dirk', 'Esi'].map((name) => ({ name })));
  const { call, close } = await rely(app.origin);
  await call('setPin', { pin: '4711' });
  await call('setMachine', { kiosk: true });
  close();

  const gate = desk.getByRole('heading', { name: 'The organiser’s PIN' });
  const saved = async () => {
    const file = path.join(data, 'saved.csv');
    await press(desk, 'Save as CSV');
    await expect(gate).toBeVisible();
    await saveDownload(app, file, () => type(desk, '4711⏎'));
    await expect(gate).toBeHidden();
    return fs.readFileSync(file, 'utf8');
  };

  await openRecords(desk, 'League');
  await press(desk, 'Save as CSV');
  await expect(gate).toBeVisible();
  await type(desk, '1111⏎');
  await expect(desk.getByText('That is not the PIN.').first()).toBeVisible();
  await type(desk, '.');
  expect(await saved()).toContain('Ben,1,1');

  await press(desk, 'Game');
  await openEventPage(desk, 'Draw and results');
  expect(await saved()).toContain('Dirk');
});
