import fs from 'node:fs';
import { expect, test } from './fixture';
import { press } from './records';

test('Help names the version, and shows the manual with its pictures and links, with no port open', async ({
  desk,
}) => {
  const { version } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  await press(desk, 'Help');
  await expect(desk.getByText(`Knobel ${version}`, { exact: true })).toBeVisible();
  await desk.getByRole('link', { name: 'Your first night' }).click();
  const widths = () =>
    desk.locator('article img').evaluateAll((all) => all.map(({ naturalWidth }) => naturalWidth > 0));
  await expect.poll(widths).toEqual([true, true, true, true, true]);

  await desk.getByRole('link', { name: 'second copy of the backups' }).press('Enter');
  await expect(desk.getByRole('article')).toBeFocused();
  await expect(desk.getByRole('heading', { name: 'A second folder' })).toBeInViewport();
  await press(desk, 'Contents');
  await expect(desk.getByRole('heading', { name: 'For the publican' })).toBeInViewport();
  expect(desk.url()).toBe('app://knobel/');
});
