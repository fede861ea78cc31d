import { button, invite, openEventPage, organiserOf } from './event-night';
import { expect, test } from './fixture';

const BOTH = { 'vEthernet (WSL)': '127.0.0.3', 'Wi-Fi': '127.0.0.2' };

test('QR codes name the real adapter, or the chosen one for as long as the PC has it', async ({ launch }) => {
  let app, tv;
  const startWith = async (adapters) => {
    await app?.quit();
    const before = process.env;
    const NODE_OPTIONS = '--require ./tests/e2e/adapters.cjs';
    process.env = { ...before, NODE_OPTIONS, KNOBEL_TEST_ADAPTERS: JSON.stringify(adapters) };
    app = await launch({ args: ['--lan'] }).finally(() => (process.env = before));
    tv = await app.open('/seating');
    await openEventPage(app.page, 'Sharing');
  };
  const expectCodes = async (ip) => {
    const name = `QR code for ${app.origin.replace('127.0.0.1', ip)}/`;
    for (const page of [app.page, tv]) await expect(page.getByRole('img', { name, exact: true })).toBeVisible();
  };

  await startWith(BOTH);
  const organiser = await organiserOf(app);
  await organiser.open([{ name: 'Anna' }, { name: 'Ben' }]);
  organiser.close();
  await expectCodes('127.0.0.2');
  await button(app.page, 'vEthernet (WSL): 127.0.0.3').click();
  await expectCodes('127.0.0.3');
  expect(await invite(app.page, 1)).toContain('//127.0.0.3:');

  await startWith({ 'Wi-Fi': '127.0.0.2' });
  await expectCodes('127.0.0.2');
  await expect(app.page.getByText('The chosen address, 127.0.0.3, is not available')).toBeVisible();

  await startWith(BOTH);
  await expectCodes('127.0.0.3');
  await button(app.page, 'Automatic').click();
  await expectCodes('127.0.0.2');
});
