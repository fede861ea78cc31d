import { readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isBuilt, isInstalled } from '../../scripts/checkout/freshness.js';
import { folderWith, OUTPUTS } from './checkout';

describe('the install', () => {
  const lock = (packages: object) => JSON.stringify({ packages });
  const vite = { 'node_modules/vite': { version: '8.0.0', dev: true } };
  const installedFor = (wanted: object) =>
    folderWith({
      'package-lock.json': lock({ '': { version: '0.1.0' }, ...wanted }),
      'node_modules/.package-lock.json': lock(vite),
      'node_modules/vite/package.json': '{}',
    });

  test('is missing in a fresh clone', () => {
    expect(isInstalled(folderWith({ 'package-lock.json': lock(vite) }))).toBe(false);
  });

  test.each([
    ['the same packages', true, vite],
    ["another system's optional package", true, { ...vite, 'node_modules/fsevents': { version: '2', optional: true } }],
    ['another version', false, { 'node_modules/vite': { version: '8.0.1' } }],
    ['one more package', false, { ...vite, 'node_modules/ws': { version: '8.0.0' } }],
  ])('with %s in the lock file is up to date: %s', (_, upToDate, wanted) => {
    expect(isInstalled(installedFor(wanted))).toBe(upToDate);
  });
});

describe('the build', () => {
  function builtYesterday(): string {
    const names = ['engine/rules/hand.ts', 'package-lock.json', 'docs/rules.md', 'README.md', ...OUTPUTS];
    const checkout = folderWith(Object.fromEntries(names.map((name) => [name, ''])));
    const yesterday = new Date(Date.now() - 86_400_000);
    for (const name of readdirSync(checkout, { recursive: true, encoding: 'utf8' })) {
      utimesSync(join(checkout, name), yesterday, yesterday);
    }
    return checkout;
  }

  test.each([
    ['README.md', true],
    ['docs/rules.md', false],
    ['engine/rules/hand.ts', false],
    ['package-lock.json', false],
  ])('after an edit to %s is up to date: %s', (name, upToDate) => {
    const checkout = builtYesterday();
    writeFileSync(join(checkout, name), 'edited');
    expect(isBuilt(checkout)).toBe(upToDate);
  });

  test.each(['engine/rules/hand.ts', 'out/renderer/index.html'])('is out of date once %s is deleted', (name) => {
    const checkout = builtYesterday();
    rmSync(join(checkout, name));
    expect(isBuilt(checkout)).toBe(false);
  });
});
