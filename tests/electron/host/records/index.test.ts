import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { restore } from '../../../../electron/host/backup/restore';
import { IndexFile } from '../../../../electron/host/records/index-file';
import { recordOf } from '../../../../electron/host/records/recording';
import { readJournal } from '../../../../electron/host/tables/journal/read';
import { asking } from '../../page';
import { Pub } from '../../pub';
import { saved } from '../backup/files';
import { league, lostBy, rowOf } from './nights';

const indexOf = (pub) => path.join(pub.data, 'history/index-5.jsonl');
const edit = (file, from, to) => fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(from, to));
const THREE_GAMES = ['Cleo 0/3', 'Anna 1/3', 'Ben 2/3'];

async function indexed() {
  const pub = new Pub().play(...lostBy('Ben'), 'Anna owes dropped', ...lostBy('Ben'), ...lostBy('Anna'));
  expect(await league(pub)).toEqual(THREE_GAMES);
  return pub;
}

test('earlier games are read from the index, which gives what their journals gave', async () => {
  const pub = await indexed();
  const fromJournals = await asking(pub, 'league');
  pub.restart(() => fs.writeFileSync(pub.journal(1), 'not read'));
  expect(await asking(pub, 'league')).toEqual(fromJournals);
});

test.each([Date.UTC(2026, 2, 6), Date.UTC(1969, 0, 1)])('a line gives back every field of a game at %d', (time) => {
  const pub = new Pub().play(...lostBy('Zoë', 'Zoë a,"b'), 'Zoë owes dropped', 'bought');
  const record = { ...recordOf(readJournal(pub.journal(1))), time };
  const index = new IndexFile(pub.data);
  index.add([{ table: 1, game: 1, size: 9, record }]);
  expect(index.read()[0].record).toEqual(record);
});

test('a finished game that was indexed as the last can still change', async () => {
  const pub = await indexed();
  pub.play('undo', 'Ben loses to 111', 'Ben loses to 111 from Anna');
  expect(await league(pub.restart())).toEqual(['Anna 0/3', 'Cleo 0/3', 'Ben 3/3']);
});

test('undoing back through indexed games changes them', async () => {
  const pub = await indexed();
  pub.play(...Array(10).fill('undo'), 'Cleo loses to 111', 'Cleo loses to 111', ...lostBy('Anna'), ...lostBy('Anna'));
  for (let times = 0; times < 2; times++)
    expect(await league(pub.restart())).toEqual(['Ben 0/3', 'Cleo 1/3', 'Anna 2/3']);
});

test.each([
  ['is missing', (file) => fs.rmSync(file)],
  ['is cut short', (file) => fs.truncateSync(file, fs.statSync(file).size - 9)],
  ['lacks a number', (file) => edit(file, /"rounds":\d+/, '"rounds":')],
  ['has a stray character', (file) => edit(file, '"legs":', '"legs":?')],
  ['holds nonsense', (file) => fs.writeFileSync(file, '[1,1,1,[]]\n')],
])('an index that %s is made afresh', async (_, spoil) => {
  vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  const pub = await indexed();
  const sound = fs.readFileSync(indexOf(pub), 'utf8');
  expect(await league(pub.restart(() => spoil(indexOf(pub))))).toEqual(THREE_GAMES);
  expect(fs.readFileSync(indexOf(pub), 'utf8')).toBe(sound);
});

test('a deleted game leaves the league, and a damaged one is reported and left as it is', async () => {
  const pub = await indexed();
  pub.play(...lostBy('Cleo'), ...lostBy('Cleo')).restart(() => {
    fs.rmSync(pub.journal(1));
    fs.writeFileSync(pub.journal(3), 'junk\n');
  });
  expect(await asking(pub, 'league')).toMatchObject({ games: 3, damaged: 1 });
  expect(fs.readFileSync(pub.journal(3), 'utf8')).toBe('junk\n');
});

test('a result stands though today’s rules would play its game otherwise', async () => {
  const pub = await indexed();
  pub.restart(() => {
    fs.rmSync(indexOf(pub));
    edit(pub.journal(1), '"loser":2', '"loser":9');
  });
  expect([await league(pub), (await rowOf(pub, 'Ben')).legs]).toEqual([THREE_GAMES, 4]);
});

test('a restore brings its own league', async () => {
  const other = new Pub().play(...lostBy('Esi', 'Dirk Esi Fay'), ...lostBy('Ben'), ...lostBy('Ben'));
  const pub = await indexed();
  await restore(pub.host, await saved(other));
  expect(await league(pub)).toEqual(await league(other));
});

test('the first release’s index, which counted some games otherwise, is removed unread', async () => {
  const pub = await indexed();
  fs.renameSync(indexOf(pub), indexOf(pub).replace('index-5', 'index-3'));
  expect([await league(pub.restart()), fs.readdirSync(path.dirname(indexOf(pub)))]).toEqual([
    THREE_GAMES,
    ['index-5.jsonl'],
  ]);
});
