import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { dataFolder } from '../../../../electron/host/folder/location';
import { fileWith, freshFolder } from '../../folder';
import { hold } from '../../held';
import { Pub, START } from '../../pub';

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
  const release = hold(pub.journal(1));
  expect(() => pub.restart()).toThrow(/can’t be used: another program is holding the file \(tables.1.000001\.jsonl\)/);
  expect(pub.restart(release).view.rev).toBe(2);
});

// Wine locks such a handle all the same, so only this can show it.
test('the lock is opened for reading too, since Windows can’t lock a handle that may only append', () => {
  const opened = vi.spyOn(fs, 'openSync');
  const { data } = new Pub();
  expect(opened.mock.calls.filter(([file]) => file === path.join(data, 'lock'))).toEqual([[expect.anything(), 'a+']]);
});
