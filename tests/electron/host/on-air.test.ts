import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { restore } from '../../../electron/host/backup/restore';
import { saveBackup } from '../../../electron/host/backup/save';
import { freshFolder } from '../folder';
import { Club } from './club/club';
import { asking } from '../page';

const ANNA = { name: 'Anna', line: 'Cakes', table: null, prize: null };
const picture = (text) => ({ type: 'image/png', bytes: btoa(text) });
const filesOf = ({ data }) => fs.readdirSync(path.join(data, 'media')).length;

test('a picture stays while a sponsor or the logo uses it', async () => {
  const pub = new Club();
  await pub.must('saveSponsor', { ...ANNA, picture: picture('one') });
  await pub.must('setMedia', { slot: 'logo', file: { name: 'logo', ...picture('one') } });
  await pub.must('setMedia', { slot: 'logo', file: null });
  await pub.must('saveSponsor', { ...ANNA, number: 1, table: 2 });
  expect([filesOf(pub), pub.host.venue.onAir.sponsors]).toMatchObject([
    1,
    [{ table: 2, picture: { type: 'image/png' } }],
  ]);
  await pub.must('saveSponsor', { ...ANNA, number: 1, picture: picture('two') });
  expect(filesOf(pub)).toBe(1);
  await pub.must('removeSponsor', { number: 1 });
  expect(filesOf(pub)).toBe(0);
});

test('sponsors are in a backup, and outlast the erasure of a namesake', async () => {
  const [pub, other, file] = [new Club().play('new namibia Anna Ben'), new Club(), path.join(freshFolder(), 'a.zip')];
  await pub.must('saveSponsor', { ...ANNA, picture: picture('one') });
  await pub.must('erasePerson', { id: pub.idOf('Anna') });
  await saveBackup(pub.host, file);
  await restore(other.host, file);
  const [sponsor] = other.host.venue.onAir.sponsors;
  expect([sponsor.name, await other.must('media', { id: sponsor.picture.id })]).toEqual([
    'Anna',
    { bytes: btoa('one') },
  ]);
});

test('what is too large, too long or no picture is refused with the cause', async () => {
  const pub = new Club();
  const adding = (more) => asking(pub, 'saveSponsor', { ...ANNA, ...more });
  expect(await adding({ picture: picture('x'.repeat(2_000_001)) })).toEqual({ code: 'too-large', limit: '2 MB' });
  expect((await adding({ picture: { type: 'text/html', bytes: '' } })).detail).toContain('must be a picture');
  expect((await asking(pub, 'announce', { text: 'x'.repeat(101) })).detail).toContain('at most 100');
  for (let count = 0; count < 30; count++) await adding({});
  expect(await adding({})).toEqual({ code: 'too-many-sponsors', most: 30 });
});

test('a countdown runs on while Knobel is off', async () => {
  const pub = new Club('2026-01-09T19:00');
  await pub.must('countDown', { countdown: { to: 'break', minutes: 10 } });
  expect(pub.at('2026-01-09T19:04').restart().host.venue.onAir.countdown).toEqual({ to: 'break', leftMs: 360_000 });
});

test('a spelling to pronounce is told only for those at the table, and is erased with the name', async () => {
  const pub = new Club().play('new namibia Siobhan Ben', 'new namibia Niamh Ben');
  for (const [name, sayAs] of [
    ['Siobhan', 'Shivawn'],
    ['Niamh', 'Neev'],
  ])
    await pub.must('changePerson', { id: pub.idOf(name), sayAs });
  expect(await pub.restart().must('sayings', { table: 1 })).toEqual({ sayings: [['Niamh', 'Neev']] });
  await pub.must('erasePerson', { id: pub.idOf('Niamh') });
  expect(fs.readFileSync(path.join(pub.data, 'settings.json'), 'utf8')).not.toContain('Neev');
});
