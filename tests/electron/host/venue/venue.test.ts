import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { page } from '../../page';
import { Pub } from '../../pub';

const file = (text) => ({ name: '../theme.mp3', type: 'audio/mpeg', bytes: btoa(text) });

test('a venue’s file is copied in under a name of ours, and goes when no slot wants it', () => {
  const pub = new Pub();
  const { call } = page(pub);
  const stored = () => fs.readdirSync(path.join(pub.data, 'media'));
  call('setMedia', { slot: 'hum', file: file('tune') });
  call('setMedia', { slot: 'gin', file: file('tune') });
  const { id } = pub.host.venue.media.gin;
  expect([stored(), atob(call('media', { id }).bytes)]).toEqual([[id], 'tune']);

  call('setMedia', { slot: 'hum', file: null });
  expect(stored()).toEqual([id]);
  call('setMedia', { slot: 'gin', file: null });
  expect(pub.host.venue.media).toEqual({});
  expect([stored(), call('media', { id })]).toEqual([[], { bytes: null }]);
});

test('screens that ask together share one copy of a file, unless it has changed on disk', () => {
  const pub = new Pub();
  const { call } = page(pub);
  call('setMedia', { slot: 'hum', file: file('tune') });
  const { id } = pub.host.venue.media.hum;
  expect(call('media', { id })).toBe(page(pub).call('media', { id }));
  fs.writeFileSync(path.join(pub.data, 'media', id), 'another');
  expect(atob(call('media', { id }).bytes)).toBe('another');
});

test('a file over 5 MB is refused, and no other file of the data folder can be asked for', () => {
  const { call } = page(new Pub());
  expect(call('setMedia', { slot: 'hum', file: file('x'.repeat(5_000_001)) }).code).toBe('too-large');
  expect(call('media', { id: '../settings.json' }).code).toBe('bad-command');
});

test('a change of one preference keeps the others', () => {
  const pub = new Pub();
  const { call } = page(pub);
  call('setPreferences', { name: ' The Dog ' });
  call('setPreferences', { volume: 20 });
  expect(call('setPreferences', { language: 'xx' }).code).toBe('bad-command');
  expect(pub.host.venue.preferences).toMatchObject({
    name: 'The Dog',
    volume: 20,
    wording: null,
  });
});

test('a first start ends with the first game or setting', () => {
  const [played, skipped] = [new Pub(), new Pub()];
  const firsts = () => [played, skipped].map((pub) => page(pub).call('firstStart', {}).first);
  expect(firsts()).toEqual([true, true]);
  const command = { type: 'new-game', rules: 'namibia', players: ['Player 1', 'Player 2'] };
  page(played).call('command', { table: 7, command });
  page(skipped).call('setPreferences', {});
  expect(firsts()).toEqual([false, false]);
});

test('one screen of each table plays its sounds: the first board, or else the first console', () => {
  const pub = new Pub();
  const screens = [
    [1, 'console'],
    [1, 'board'],
    [1, 'board'],
    [2, 'console'],
  ].map(([table, shown]) => {
    const screen = page(pub);
    screen.call('offerSound', { table, page: shown });
    return screen;
  });
  const speaking = () => screens.map(({ messages }) => messages.at(-1).speaking);
  expect(speaking()).toEqual([false, true, false, true]);
  expect(screens[1].messages).toHaveLength(1);
  screens[1].close();
  expect([speaking()[0], speaking()[2]]).toEqual([false, true]);
  screens[2].close();
  expect(speaking()[0]).toBe(true);
});
