import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { keepDaily } from '../../../../electron/host/backup/daily';
import { restore } from '../../../../electron/host/backup/restore';
import { Staging } from '../../../../electron/host/backup/staging';
import { contentsOf, freshFolder } from '../../folder';
import { hold } from '../../held';
import { asking } from '../../page';
import { Pub } from '../../pub';
import { DONE, firstFormat, newestKept, textsIn } from '../backup/files';
import { idOf, league, lostBy } from '../records/nights';

const erase = (pub, name) => asking(pub, 'erasePerson', { id: idOf(pub, name) });

async function filesWith({ data }, pattern) {
  const found = [];
  for (const name of Object.keys(contentsOf(data))) {
    const file = path.join(data, name);
    const text = /\.(?:zip|knobel-backup)$/.test(name)
      ? JSON.stringify(await textsIn(file))
      : fs.readFileSync(file, 'utf8');
    // The index is half base 64, in which any few letters may turn up.
    if (pattern.test(name.startsWith('history/') ? text.replace(/,"[\w+/=]+"\]$/gm, '') : text)) found.push(name);
  }
  return found;
}

/** Zoë has had three names, and has come to a table in every way there is. */
async function withZoe() {
  const pub = new Pub().play(...lostBy('Zoey', 'Anna Zoey'), 'rematch', 'Zoë joins', 'Anna becomes Quill');
  pub.play('new knoble Anna Ben', 'Cleo joins', 'rev 9 was ZOË joins', ...lostBy('Ben', 'Anna Ben Zoë'));
  await asking(pub, 'changePerson', { id: idOf(pub, 'Zoey'), name: 'Zozo' });
  await asking(pub, 'mergePeople', { from: idOf(pub, 'Zozo'), into: idOf(pub, 'Zoë') });
  await keepDaily(pub.host);
  fs.writeFileSync(`${pub.journal(1)}.damaged-rev-1`, '{"players":[{"name":"Zoë","id\0\n');
  fs.writeFileSync(`${pub.settingsFile}.damaged`, '{"roster": [{"name": "zozo"');
  await league(pub);
  return pub;
}

test('an erased name is in no file, and everyone else’s figures stand', async () => {
  const pub = await withZoe();
  const others = (await asking(pub, 'league')).rows.filter(({ name }) => name !== 'Zoë');
  expect(await filesWith(pub, /zo[eëz]/i)).toHaveLength(10);

  expect(await erase(pub, 'Zoë')).toEqual({ name: 'Former player 1', remains: [], waiting: null });
  expect(await asking(pub, 'league')).toMatchObject({ rows: others, damaged: 0 });
  expect(await filesWith(pub, /zo[eëz]/i)).toEqual([]);
  expect(pub.view.players.map(({ name }) => name)).toEqual(['Anna', 'Ben', 'Former player 1']);
  expect((await asking(pub, 'roster')).people.map(({ name }) => name)).toEqual(['Anna', 'Ben', 'Cleo', 'Quill']);

  pub.restart().play(...Array(10).fill('undo'));
  expect([pub.notices, pub.view.phase]).toEqual([[], 'over']);
});

test('a rewritten backup still restores, without him', async () => {
  const pub = await withZoe();
  await erase(pub, 'Zoë');
  const before = await league(pub);
  expect(await restore(pub.host, newestKept(pub))).toEqual(DONE);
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
  const held = vi.spyOn(pub.host.history, 'hold').mockImplementationOnce(() => pub.play('Ben owes goats', 'rematch'));
  await erase(pub, 'Zoë');
  expect([held.mock.calls.length, pub.restart().view.players[1].owes]).toEqual([2, ['goats']]);
  expect(await filesWith(pub, /zo[eëz]/i)).toEqual([]);
});

test('a backup that can’t be read is left as it is, and named', async () => {
  const pub = await withZoe();
  const backup = newestKept(pub);
  fs.truncateSync(backup, 100);
  expect(await erase(pub, 'Zoë')).toMatchObject({ remains: [backup] });
  expect([fs.statSync(backup).size, pub.view.players[2].name]).toEqual([100, 'Former player 1']);
});

test('it reaches half-written files, a backup of the first release and the second folder', async () => {
  const pub = await withZoe();
  const stick = freshFolder();
  await asking(pub, 'setSecondFolder', { within: stick });
  fs.copyFileSync(await firstFormat(pub), path.join(pub.data, 'backups/000000-daily-2026-03-06.knobel-backup'));
  for (const file of [pub.journal(1), pub.settingsFile, newestKept(pub)]) fs.copyFileSync(file, `${file}.partial`);
  await asking(pub, 'uploadBackup', { part: fs.readFileSync(newestKept(pub), 'base64'), first: true });
  expect(await filesWith({ data: stick }, /zo[eëz]/i)).toHaveLength(1);

  expect(await erase(pub, 'Zoë')).toMatchObject({ remains: [] });
  expect([await filesWith(pub, /zo[eëz]/i), await filesWith({ data: stick }, /zo[eëz]/i)]).toEqual([[], []]);
  expect(fs.readdirSync(path.join(pub.data, 'backups'))).toHaveLength(2);
});

test('a backup of the first release that holds a stray still restores afterwards', async () => {
  const pub = await withZoe();
  const kept = path.join(pub.data, 'backups/000009-daily-2026-03-06.knobel-backup');
  const withStray = (texts) => ({ ...texts, 'tables/1/000001-PUB-PC.jsonl': texts['tables/1/000001.jsonl'] });
  fs.copyFileSync(await firstFormat(pub, withStray), kept);
  await erase(pub, 'Zoë');
  expect([await restore(pub.host, kept), await filesWith(pub, /zo[eëz]/i)]).toEqual([DONE, []]);
});

test('it names the backups that an earlier choice of the same stick has left there', async () => {
  const [pub, within] = [await withZoe(), freshFolder()];
  for (let times = 0; times < 2; times++) await asking(pub, 'setSecondFolder', { within });
  expect((await erase(pub, 'Zoë')).remains).toEqual([path.join(within, 'Knobel backups')]);
});

test('it changes no file of another program’s, and names those that hold the name', async () => {
  const pub = await withZoe();
  const stick = freshFolder();
  await asking(pub, 'setSecondFolder', { within: stick });
  const [copy, folder, saved] = ['tables/1/000001 (conflicted copy).jsonl', 'tables - Copy', 'friday.zip'].map((name) =>
    path.join(pub.data, name),
  );
  fs.copyFileSync(pub.journal(1), copy);
  fs.cpSync(path.join(pub.data, 'tables'), folder, { recursive: true });
  fs.copyFileSync(newestKept(pub), saved);
  fs.writeFileSync(path.join(pub.data, 'notes.txt'), 'Order more gin');
  fs.renameSync(path.join(stick, 'Knobel backups'), path.join(stick, 'unplugged'));
  const before = fs.readFileSync(copy, 'utf8');

  const { remains } = await erase(pub, 'Zoë');
  expect(new Set(remains)).toEqual(new Set([copy, folder, saved, path.join(stick, 'Knobel backups')]));
  expect(fs.readFileSync(copy, 'utf8')).toBe(before);

  fs.renameSync(path.join(stick, 'unplugged'), path.join(stick, 'Knobel backups'));
  await keepDaily(pub.host);
  expect(await filesWith({ data: stick }, /zo[eëz]/i)).toEqual([]);
});

test('with the settings held it never happens, not at the next start either', async () => {
  const pub = await withZoe();
  const release = hold(pub.settingsFile);
  expect(await erase(pub, 'Zoë')).toMatchObject({ code: 'not-erased' });
  release();
  const { view } = pub.play('rematch');
  expect([pub.restart().view, view.players[2].name]).toEqual([view, 'Zoë']);
});

test('a power cut leaves every file as it was, or after the deciding step none', async () => {
  const cutAt = async (object, step) => {
    const pub = await withZoe();
    vi.spyOn(object(pub), step).mockImplementationOnce(() => {
      throw new Error('the power went');
    });
    const discard = vi.spyOn(Staging.prototype, 'discard').mockImplementation(() => undefined);
    await erase(pub, 'Zoë');
    discard.mockRestore();
    return (await filesWith(pub.restart(), /zo[eëz]/i)).length;
  };
  expect([
    await cutAt(() => Staging.prototype, 'commit'),
    await cutAt((pub) => pub.host.replacement, 'reload'),
  ]).toEqual([10, 0]);
});

/** The first Ben is now Ben K. He came to a table in every way there is, and shared the third game with a new Ben. */
async function withTwoBens() {
  const pub = new Pub().play(...lostBy('Ben', 'Anna Ben'), 'new namibia Anna Cleo', 'Ben joins', 'Ben leaves');
  pub.play('Cleo becomes Ben', 'new namibia Anna Ben Cleo', 'Ben leaves');
  await asking(pub, 'changePerson', { id: idOf(pub, 'Ben'), name: 'Ben K' });
  pub.play('Ben joins', ...lostBy('Ben', 'Anna Ben'));
  await keepDaily(pub.host);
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
  expect(await restore(pub.host, newestKept(pub))).toEqual(DONE);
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
  pub.host.settings.save({ roster: pub.host.settings.current.roster.filter(({ name }) => name !== 'Ben') });
  pub.play(...lostBy('Ben'));
  await erase(pub, 'Ben');
  expect(await filesWith(pub, /Ben/)).toEqual([]);
});
