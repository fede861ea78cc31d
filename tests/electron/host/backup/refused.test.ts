import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { restore } from '../../../../electron/host/backup/restore';
import { contentsOf, fileWith } from '../../folder';
import { asking } from '../../page';
import { Pub, START, WHOLE_GAME } from '../../pub';
import { firstFormat, repacked, saved } from './files';

const JOURNAL = 'tables/1/000001.jsonl';

const bytesOf = (file) => fs.readFileSync(file);
const half = (bytes) => fileWith(bytes.subarray(0, bytes.length / 2));
const flipped = (bytes, at) => fileWith(bytes.map((byte, each) => (each === at ? byte ^ 4 : byte)));
const edited = (name, from, to) => (files) => ({ ...files, [name]: String(files[name]).replace(from, to) });
const garbage = (files) => ({ ...files, [JOURNAL]: 'garbage\n', 'tables/1/000002.jsonl': '{"format":1}\n' });

async function expectRefused(spoilt, why, detail = '') {
  const pub = new Pub().play(...WHOLE_GAME, ...START);
  const [file, before] = [await spoilt(pub), contentsOf(pub.data)];
  expect(await restore(pub.host, file)).toEqual({ code: 'bad-backup', why, detail: expect.stringContaining(detail) });
  expect(contentsOf(pub.data)).toEqual(before);
}

test.each([
  ['a text', () => fileWith('name,team')],
  ['an empty file', () => fileWith('')],
  ['another gzip file', () => fileWith(gzipSync('name,team\n'))],
  ['another ZIP file', async (pub) => repacked(await saved(pub), () => ({ 'menu.txt': 'gin' }))],
])('%s is no backup', (_, spoilt) => expectRefused(spoilt, 'not-backup'));

const FORMATS = [
  ['this release', async (pub, change) => repacked(await saved(pub), change)],
  ['the first release', firstFormat],
];

for (const [format, made] of FORMATS) {
  const whole = async (pub) => bytesOf(await made(pub, (files) => files));

  test.each([
    ['garbage for journals', garbage, 'damaged', 'holds no game'],
    ['a file that no backup holds', (files) => ({ ...files, 'backups/x': '' }), 'damaged', 'no backup holds'],
    ['no settings', ({ 'settings.json': _, ...files }) => files, 'damaged', 'no settings'],
    ['bad settings', edited('settings.json', '"roster": [', '"roster": [7,'), 'damaged', 'settings'],
    ['one huge line', (files) => ({ ...files, [JOURNAL]: 'x'.repeat(50e6) }), 'damaged', 'over 32 MB'],
    ['a newer journal', edited(JOURNAL, '"format":2', '"format":3'), 'newer'],
    ['newer settings', edited('settings.json', '"version": 2', '"version": 3'), 'newer'],
  ])(`a backup of ${format} with %s changes nothing`, (_, change, why, detail) =>
    expectRefused((pub) => made(pub, change), why, detail),
  );

  test(`half a backup of ${format} changes nothing`, () =>
    expectRefused(async (pub) => half(await whole(pub)), 'damaged', 'its end is missing'));

  test(`a backup of ${format} with a flipped bit changes nothing`, () =>
    expectRefused(async (pub) => flipped(await whole(pub), 600), 'damaged'));
}

test('a newer backup changes nothing', () =>
  expectRefused(
    async (pub) => repacked(await saved(pub), edited('knobel-backup.json', '"version": 2', '"version": 3')),
    'newer',
  ));

test('no path leads out of the folder', async () => {
  await expectRefused((pub) => firstFormat(pub, (files) => ({ ...files, '../x': '' })), 'damaged');
  const climbing = async (pub) =>
    bytesOf(await saved(pub))
      .toString('latin1')
      .replaceAll('tables/1/', '../../..'.padEnd(9, '/'));
  await expectRefused(async (pub) => fileWith(Buffer.from(await climbing(pub), 'latin1')), 'damaged');
});

test('a file whose checksum is wrong is refused, though it unpacks', () =>
  expectRefused(
    async (pub) => {
      const bytes = bytesOf(await saved(pub));
      // In the archive's directory, a file's checksum stands 30 bytes before its name.
      return flipped(bytes, bytes.lastIndexOf(JOURNAL) - 30);
    },
    'damaged',
    `checksum of ${JOURNAL}`,
  ));

test('an upload that is no backup is refused at its first part', async () => {
  const answer = await asking(new Pub(), 'uploadBackup', { part: btoa('a film'), first: true });
  expect(answer).toMatchObject({ code: 'bad-backup', why: 'not-backup' });
});

test('a backup of the first release with garbage for just half of its journals changes nothing', () =>
  expectRefused(
    (pub) => firstFormat(pub, (files) => ({ ...files, [JOURNAL]: 'garbage\n' })),
    'damaged',
    'holds no game',
  ));
