import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { restore } from '../../../electron/host/backup/restore';
import { Staging } from '../../../electron/host/backup/staging';
import { contentsOf } from '../folder';
import { asking } from '../page';
import { Pub } from '../pub';
import { idOf, league, lostBy } from './nights';

const erase = (pub, name) => asking(pub, 'erasePerson', { id: idOf(pub, name) });

function filesWith(pub, pattern) {
  const text = (name, bytes) => (name.endsWith('backup') ? gunzipSync(bytes) : bytes).toString();
  return Object.entries(contentsOf(pub.data))
    .filter(([name, bytes]) => pattern.test(text(name, Buffer.from(bytes, 'latin1'))))
    .map(([name]) => name);
}

/** Zoë has had three names, and has come to a table in every way there is. */
async function withZoe() {
  const pub = new Pub().play(...lostBy('Zoey', 'Anna Zoey'), 'rematch', 'Zoë joins', 'Anna becomes Quill');
  pub.play('new knoble Anna Ben', 'Cleo joins', 'rev 9 was ZOË joins', ...lostBy('Ben', 'Anna Ben Zoë'));
  await asking(pub, 'changePerson', { id: idOf(pub, 'Zoey'), name: 'Zozo' });
  await asking(pub, 'mergePeople', { from: idOf(pub, 'Zozo'), into: idOf(pub, 'Zoë') });
  await pub.host.backups.keepDaily();
  fs.writeFileSync(`${pub.journal(1)}.damaged-rev-1`, '{"players":[{"name":"Zoë","id\0\n');
  fs.writeFileSync(`${pub.settingsFile}.damaged`, '{"roster": [{"name": "zozo"');
  await league(pub);
  return pub;
}

test('an erased name is in no file, and everyone else’s figures stand', async () => {
  const pub = await withZoe();
  const others = (await asking(pub, 'league')).rows.filter(({ name }) => name !== 'Zoë');
  expect(filesWith(pub, /zo[eëz]/i)).toHaveLength(9);

  expect(await erase(pub, 'Zoë')).toEqual({ name: 'Former player 1' });
  expect(await asking(pub, 'league')).toMatchObject({ rows: others, damaged: 0 });
  expect(filesWith(pub, /zo[eëz]/i)).toEqual([]);
  expect(pub.view.players.map(({ name }) => name)).toEqual(['Anna', 'Ben', 'Former player 1']);
  expect((await asking(pub, 'roster')).people.map(({ name }) => name)).toEqual(['Anna', 'Ben', 'Cleo', 'Quill']);

  pub.restart().play(...Array(10).fill('undo'));
  expect([pub.notices, pub.view.phase]).toEqual([[], 'over']);
});

test('a rewritten backup still restores, without him', async () => {
  const pub = await withZoe();
  await erase(pub, 'Zoë');
  const before = await league(pub);
  expect(await restore(pub.host, pub.host.backups.read(pub.host.backups.list()[0].name))).toBeNull();
  expect([await league(pub), pub.notices]).toEqual([before, []]);
});

test.each(['namibia', 'dropped', 'result', 'a"b\\c', '(.*', 'Ann'])('erasing %s spoils nothing else', async (name) => {
  const pub = new Pub().play(...lostBy('Anna', `Anna Ben ${name}`), 'Ben owes dropped');
  await erase(pub, name);
  expect(pub.restart().view).toMatchObject({
    rev: 5,
    rules: 'namibia',
    players: [{ name: 'Anna' }, { owes: ['dropped'] }, { name: 'Former player 1' }],
  });
});

test('an entry made meanwhile is kept', async () => {
  const pub = await withZoe();
  const hold = vi.spyOn(pub.host.history, 'hold').mockImplementationOnce(() => pub.play('Ben owes goats', 'rematch'));
  await erase(pub, 'Zoë');
  expect([hold.mock.calls.length, pub.restart().view.players[1].owes]).toEqual([2, ['goats']]);
  expect(filesWith(pub, /zo[eëz]/i)).toEqual([]);
});

test('a backup that can’t be read stops it, and nothing changes', async () => {
  const pub = await withZoe();
  fs.truncateSync(path.join(pub.data, 'backups', pub.host.backups.list()[0].name), 100);
  const before = contentsOf(pub.data);
  expect(await erase(pub, 'Zoë')).toMatchObject({ code: 'not-erased', cause: expect.stringContaining('000001-daily') });
  expect(contentsOf(pub.data)).toEqual(before);
});

test('a power cut leaves every file as it was, or after the deciding step none', async () => {
  const cutAt = async (object, step) => {
    const pub = await withZoe();
    vi.spyOn(object(pub), step).mockImplementationOnce(() => {
      throw new Error('the power went');
    });
    vi.spyOn(Staging.prototype, 'discard').mockImplementationOnce(() => undefined);
    await erase(pub, 'Zoë');
    return filesWith(pub.restart(), /zo[eëz]/i).length;
  };
  expect([await cutAt(() => Staging.prototype, 'commit'), await cutAt((pub) => pub.host, 'reopen')]).toEqual([9, 0]);
});

/** The first Ben is now Ben K. He came to a table in every way there is, and shared the third game with a new Ben. */
async function withTwoBens() {
  const pub = new Pub().play(...lostBy('Ben', 'Anna Ben'), 'new namibia Anna Cleo', 'Ben joins', 'Ben leaves');
  pub.play('Cleo becomes Ben', 'new namibia Anna Ben Cleo', 'Ben leaves');
  await asking(pub, 'changePerson', { id: idOf(pub, 'Ben'), name: 'Ben K' });
  pub.play('Ben joins', ...lostBy('Ben', 'Anna Ben'));
  await pub.host.backups.keepDaily();
  return pub;
}

const namesIn = (file) => fs.readFileSync(file, 'utf8').match(/Ben( K)?|Former player 1/g);
const [BEN, GONE] = ['Ben', 'Former player 1'];

test.each([
  [
    'Ben',
    [
      [BEN, BEN, BEN],
      [BEN, BEN],
      [BEN, BEN, GONE],
      [GONE, GONE, GONE],
    ],
    'Ben K 1/1',
  ],
  [
    'Ben K',
    [
      [GONE, GONE, GONE],
      [GONE, GONE],
      [GONE, GONE, BEN],
      [BEN, BEN, BEN],
    ],
    'Ben 1/1',
  ],
])('erasing %s spares his namesake, in the backups too', async (name, games, spared) => {
  const pub = await withTwoBens();
  const stored = async () => [[1, 2, 3, 4].map((game) => namesIn(pub.journal(game))), await league(pub), pub.notices];
  await erase(pub, name);
  expect(await stored()).toEqual([games, ['Anna 0/2', spared], []]);
  expect(await restore(pub.host, pub.host.backups.read(pub.host.backups.list()[0].name))).toBeNull();
  expect(await stored()).toEqual([games, ['Anna 0/2', spared], []]);
});

test.each([
  ['Ben', ['Ben K', GONE]],
  ['Ben K', [GONE, BEN]],
])('erasing %s spares his namesake in a damaged file, where the ids can be read', async (name, left) => {
  const pub = await withTwoBens();
  const damaged = `${pub.settingsFile}.damaged`;
  fs.writeFileSync(damaged, fs.readFileSync(pub.settingsFile, 'utf8').slice(1));
  await erase(pub, name);
  expect(namesIn(damaged)).toEqual(left);
});

test('his name is also erased beside an id that the roster has lost', async () => {
  const pub = new Pub().play(...lostBy('Ben'), 'new namibia Anna Cleo');
  pub.restart(() => fs.rmSync(pub.settingsFile)).play(...lostBy('Ben'));
  await erase(pub, 'Ben');
  expect(filesWith(pub, /Ben/)).toEqual([]);
});
