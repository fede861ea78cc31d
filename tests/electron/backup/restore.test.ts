import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { unpack } from '../../../electron/host/backup/format';
import { restore, stage } from '../../../electron/host/backup/restore';
import { Staging } from '../../../electron/host/backup/staging';
import { contentsOf, ROOT } from '../folder';
import { page } from '../page';
import { Pub, START, WHOLE_GAME } from '../pub';

const piles = ({ players }) => players.map(({ name, deckels }) => `${name} ${deckels}`);
const edited = (backup, from, to) => gzipSync(gunzipSync(backup).toString().replace(from, to));

async function friday() {
  const pub = new Pub().play(...START, 'Ben loses to 115');
  page(pub).call('setPreferences', { name: 'The Dog' });
  page(pub).call('setMedia', { slot: 'logo', file: { name: 'logo', type: 'image/png', bytes: btoa('\x89PNG\xff\0') } });
  return { pub, backup: await pub.host.backups.make() };
}

test('a backup brings the games, players, settings and files to another PC, and leaves that PC’s PIN', async () => {
  const { pub: first, backup } = await friday();
  const other = new Pub();
  page(other).call('setPin', { pin: '1234' });
  const { pin } = other.host.settings;
  expect(await restore(other.host, backup)).toBeNull();

  for (const pub of [other, other.restart()]) {
    expect(pub.view).toEqual(first.view);
    expect(pub.host.settings).toEqual({ ...first.host.settings, pin });
    expect(atob(pub.host.media.parcel(pub.host.venue.media.logo.id).bytes)).toBe('\x89PNG\xff\0');
  }
  expect(piles(other.play('undo').view)).toEqual(['Anna 0', 'Ben 0', 'Cleo 0']);
});

test('a restore never lowers a rev, tells the screens, and can itself be taken back', async () => {
  const { pub, backup } = await friday();
  pub.play('Anna loses to 116', 'cocked').playAt(2, ...WHOLE_GAME);
  const screen = page(pub);
  screen.call('watch', { table: 1 });

  await restore(pub.host, backup);
  expect(screen.messages.at(-1)).toMatchObject({ kind: 'table', table: { rev: 6, bank: 12 }, events: [] });
  expect([pub.restart().view.rev, pub.host.view(2)]).toMatchObject([6, { rev: 5, phase: 'idle' }]);
  expect(pub.play('641').restart().view.rev).toBe(7);

  const [kept] = pub.host.backups.list();
  await restore(pub.host, pub.host.backups.read(kept.name));
  expect([kept.kind, pub.view.rev, piles(pub.view), pub.host.view(2).phase]).toEqual([
    'before-restore',
    8,
    ['Anna 6', 'Ben 5', 'Cleo 0'],
    'over',
  ]);
});

test.each([
  ['not-backup', 'a text', () => Buffer.from('name,team')],
  ['not-backup', 'another gzip file', () => gzipSync('name,team\n')],
  ['damaged', 'half of one', (backup) => backup.subarray(0, backup.length / 2)],
  [
    'damaged',
    'one with a flipped bit',
    (backup) => Buffer.from(backup.map((byte, at) => (at === 200 ? byte ^ 4 : byte))),
  ],
  ['damaged', 'one with a path out of the folder', (backup) => edited(backup, 'tables/1/', '../')],
  ['damaged', 'one with a file that no backup holds', (backup) => edited(backup, 'tables/1/', 'backups/')],
  ['newer', 'a newer backup', (backup) => edited(backup, '"version":1', '"version":2')],
  ['newer', 'one with a newer journal', (backup) => edited(backup, '\\"format\\":1', '\\"format\\":2')],
])('%s: %s changes nothing', async (why, _, spoil) => {
  const { pub, backup } = await friday();
  const before = contentsOf(pub.data);
  expect(await restore(pub.host, spoil(backup))).toMatchObject({ code: 'bad-backup', why });
  expect(contentsOf(pub.data)).toEqual(before);
});

test('an upload is refused once its parts come to over 200 MB', () => {
  const { call } = page(new Pub());
  const part = Buffer.alloc(5_000_000).toString('base64');
  const answers = Array.from({ length: 41 }, (_, at) => call('uploadBackup', { part, first: at === 0 }));
  expect(answers.slice(-2)).toEqual([{}, { code: 'too-large', limit: '200 MB' }]);
});

test('a restore cut off before its deciding step leaves the old games, and after it gives the new', async () => {
  const files = await unpack((await friday()).backup);
  const pub = new Pub().play('new knoble Dirk Esi');
  const staging = new Staging(pub.data, 'restore');
  await stage(staging, files);
  expect(piles(pub.restart().view)).toEqual(['Dirk 0', 'Esi 0']);

  await stage(staging, files);
  pub.restart(() => {
    staging.commit();
    fs.rmSync(path.join(pub.data, 'tables'), { recursive: true });
  });
  expect(piles(pub.view)).toEqual(['Anna 0', 'Ben 5', 'Cleo 0']);
});

test('a backup written by the first release is restored whole', async () => {
  const pub = new Pub();
  expect(await restore(pub.host, fs.readFileSync(path.join(ROOT, 'tests/fixtures/backup-1.knobel-backup')))).toBeNull();
  expect(contentsOf(path.join(pub.data, 'tables'))).toEqual(
    contentsOf(path.join(ROOT, 'tests/fixtures/data-1/tables')),
  );
  expect([pub.host.venue.houseRules[0].name, pub.notices]).toEqual(['Zum Löwen', []]);
});

test('a backup that has lost its last line break loses no file', async () => {
  const { backup } = await friday();
  expect(await unpack(edited(backup, /\n$/, ''))).toEqual(await unpack(backup));
});
