import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { downloadElectron } from '../../scripts/desktop/download';
import { folderWith } from './checkout';

test('a download that stands still is given up, and leaves nothing behind', async () => {
  const electron = folderWith({ 'install.js': 'setTimeout(() => {}, 60_000)' });

  expect(await downloadElectron(electron, { toBeginMs: 0, toGoOnMs: 0 })).toBe('the server does not answer');
  expect(readdirSync(electron)).toEqual(['install.js']);
});

test('a download that fails gives its reason without the stack trace', async () => {
  const electron = folderWith({ 'install.js': "console.error(new TypeError('fetch failed').stack); process.exit(1)" });

  expect(await downloadElectron(electron, { toBeginMs: 60_000, toGoOnMs: 60_000 })).toBe('fetch failed');
});
