import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeWhole } from '../../../../electron/files/durable';
import { keepDaily } from '../../../../electron/host/backup/daily';
import { restore } from '../../../../electron/host/backup/restore';
import { inspect } from '../../../../electron/host/backup/upkeep';
import { contentsOf, fileWith } from '../../folder';
import { hold } from '../../held';
import { Pub, START, WHOLE_GAME } from '../../pub';
import { DONE, newestKept, textsIn } from '../backup/files';
import { semiFinals } from '../tournament/hall';

const read = (file) => fs.readFileSync(file, 'utf8');

test.each([
  ['its journal', (pub) => pub.journal(1), '641'],
  ['the next game’s file', (pub) => pub.journal(2), START[0]],
  ['the settings', (pub) => pub.settingsFile, 'Dirk joins'],
])('an entry waits while %s is held for a moment', (_, file, step) => {
  const pub = new Pub().play(...START);
  hold(file(pub), 100);
  expect([pub.send(step).table?.rev, pub.restart().view.rev]).toEqual([3, 3]);
});

test.each(['lock', 'settings.json', 'inventory.jsonl', 'tables/1/000001.jsonl'])(
  'so does the start, for %s',
  (name) => {
    const pub = new Pub().play(...START);
    const { view } = pub;
    expect([pub.restart(() => hold(path.join(pub.data, name), 100)).view, pub.notices]).toEqual([view, []]);
  },
);

test('a clean-up that fails does not hide the error before it', () => {
  const file = fileWith('');
  const failing = (code) => () => {
    throw Object.assign(new Error(code), { code });
  };
  const warned = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  vi.spyOn(fs, 'writeSync').mockImplementationOnce(failing('ENOSPC'));
  vi.spyOn(fs, 'unlinkSync').mockImplementationOnce(failing('EIO'));
  expect(() => writeWhole(file, Buffer.from('new'))).toThrow('ENOSPC');
  expect(warned).toHaveBeenCalledWith(expect.stringContaining('could not be removed'));
});

test.each([
  ['a line', '{"rev":3,"time":"2026-03-06T20:00:00.000Z","command":{"type":"cocked"}}\n'],
  ['a word', 'synced'],
])('%s that is added to the running journal is kept and named, and play goes on', (_, added) => {
  const pub = new Pub().play(...START);
  fs.appendFileSync(pub.journal(1), added);
  const theirs = read(pub.journal(1));
  const { view } = pub.play('641');
  expect(pub.notices).toEqual([{ kind: 'file-changed', keptAt: `${pub.journal(1)}.changed` }]);
  expect([read(pub.notices[0].keptAt), pub.restart().view]).toEqual([theirs, view]);
});

test.each(['synced', '{"from":"another PC'])('%s, added while Knobel is stopped, is kept too', (added) => {
  const pub = new Pub().play(...START);
  pub.restart(() => fs.appendFileSync(pub.journal(1), added)).play('641');
  expect(Object.values(contentsOf(pub.data)).filter((text) => text.endsWith(added))).toHaveLength(1);
});

test('a journal that was replaced by a longer one is not written to', () => {
  const pub = new Pub().play(...START);
  const theirs = read(new Pub().play(...WHOLE_GAME).journal(1));
  fs.writeFileSync(pub.journal(1), theirs);
  expect([pub.send('641').cause, read(pub.journal(1))]).toEqual([
    expect.stringMatching(/^000001.jsonl was changed by another program/),
    theirs,
  ]);
});

test('an addition to the tournament’s journal, or a change to the settings, is kept and named', () => {
  const hall = semiFinals();
  for (const file of [hall.tournamentJournal, hall.settingsFile]) fs.appendFileSync(file, 'theirs\n');
  hall.enter('Eva');
  expect(hall.notices.map(({ keptAt }) => read(keptAt).endsWith('theirs\n'))).toEqual([true, true]);
});

test('a new game does not take the name of a file that has turned up', () => {
  const pub = new Pub().play(...START);
  fs.writeFileSync(pub.journal(2), 'theirs');
  const { view } = pub.play(...START);
  expect([read(pub.journal(2)), pub.restart().view]).toEqual(['theirs', view]);
});

test('strays are named, left out of backups, and left alone by a restore', async () => {
  const pub = new Pub().play(...WHOLE_GAME);
  const strays = [
    'media/old/logo.png',
    'settings (conflicted copy).json',
    'tables/1/000001 (conflicted copy).jsonl',
    'tables/1/000009.jsonl/note.txt',
    'tables/1/old/000001.jsonl',
    'tables/2024/000001.jsonl',
  ];
  const unremarkable = ['tables/desktop.ini', 'tables/.stfolder/marker', 'shopping.txt'];
  const theirs = Object.fromEntries([...strays, ...unremarkable].map((name) => [name, name]));
  for (const name in theirs) {
    fs.mkdirSync(path.dirname(path.join(pub.data, name)), { recursive: true });
    fs.writeFileSync(path.join(pub.data, name), name);
  }

  await inspect(pub.restart().host);
  await keepDaily(pub.host);
  expect(pub.notices).toEqual([{ kind: 'strays', first: ['media/old', ...strays.slice(1, 3)], count: 6 }]);
  expect(Object.keys(await textsIn(newestKept(pub)))).toEqual([
    'inventory.jsonl',
    'tables/1/000001.jsonl',
    'settings.json',
  ]);

  expect(await restore(pub.play('rematch').host, newestKept(pub))).toEqual(DONE);
  expect([contentsOf(pub.data), pub.view.phase]).toMatchObject([theirs, 'over']);
});
