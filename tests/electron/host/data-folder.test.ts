import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { dataFolder } from '../../../electron/host/data-folder';
import { fileWith, freshFolder } from '../folder';
import { Pub, START } from '../pub';

test('--data comes before KNOBEL_DATA, and that before the usual place', () => {
  vi.stubEnv('KNOBEL_DATA', 'from-env');
  expect(dataFolder('named')).toBe(path.resolve('named'));
  expect(dataFolder()).toBe(path.resolve('from-env'));
  vi.stubEnv('KNOBEL_DATA', '');
  expect(dataFolder().split(path.sep)).toContain('Knobel');
});

test('a missing folder is made, with its parents', () => {
  const pub = new Pub(path.join(freshFolder(), 'Zum Löwen', 'games')).play(...START);
  expect(pub.restart().view.rev).toBe(2);
});

test('a folder has one host at a time', () => {
  const first = new Pub();
  expect(() => new Pub(first.data)).toThrow(/in use by another Knobel/);
  first.stop();
  expect(new Pub(first.data).view.phase).toBe('idle');
});

test('a file in place of the folder is explained', () => {
  expect(() => new Pub(fileWith(''))).toThrow(/data folder .* can’t be used/);
});

test('a journal that can’t be opened is explained, and the folder is let go', () => {
  const pub = new Pub().play(...START);
  expect(() => pub.restart(() => fs.mkdirSync(pub.journal(2)))).toThrow(/data folder .* can’t be used/);
  expect(pub.restart(() => fs.rmdirSync(pub.journal(2))).view.rev).toBe(2);
});
