import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { restore, stage } from '../../../../electron/host/backup/restore';
import { Staging } from '../../../../electron/host/backup/staging';
import { inspect } from '../../../../electron/host/backup/upkeep';
import { knobel } from '../../cli';
import { contentsOf, fileWith, journalsOf, ROOT } from '../../folder';
import { hold } from '../../held';
import { asking, page } from '../../page';
import { Pub, START, WHOLE_GAME } from '../../pub';
import { league, lostBy } from '../records/nights';
import { DONE, firstFormat, newestKept, repacked, saved } from './files';

const piles = ({ players }) => players.map(({ name, deckels }) => `${name} ${deckels}`);
const fixture = (name) => path.join(ROOT, 'tests/fixtures', name);

async function friday() {
  const pub = new Pub().play(...START, 'Ben loses to 115');
  page(pub).call('setPreferences', { name: 'The Dog' });
  page(pub).call('setMedia', { slot: 'logo', file: { name: 'logo', type: 'image/png', bytes: btoa('\x89PNG\xff\0') } });
  return { pub, backup: await saved(pub) };
}

test('a backup brings the games, players, settings and files to another PC, and leaves that PC’s PIN', async () => {
  const { pub: first, backup } = await friday();
  const other = new Pub();
  page(other).call('setPin', { pin: '1234' });
  const { pin } = other.host.settings.current;
  expect(await restore(other.host, backup)).toEqual(DONE);

  for (const pub of [other, other.restart()]) {
    expect([pub.view, pub.notices]).toEqual([first.view, []]);
    expect(pub.host.settings.current).toEqual({ ...first.host.settings.current, pin, saves: expect.any(Number) });
    expect(atob((await asking(pub, 'media', { id: pub.host.venue.media.logo.id })).bytes)).toBe('\x89PNG\xff\0');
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
  expect([pub.restart().view.rev, pub.host.tables.view(2)]).toMatchObject([6, { rev: 5, phase: 'idle' }]);
  expect(pub.play('641').restart().view.rev).toBe(7);
  await inspect(pub.host);
  expect(pub.notices).toEqual([]);

  expect(await pub.host.backups.list()).toMatchObject([{ kind: 'before-restore', summary: { games: 2 } }]);
  await restore(pub.host, newestKept(pub));
  expect([pub.view.rev, piles(pub.view), pub.host.tables.view(2).phase]).toEqual([
    8,
    ['Anna 6', 'Ben 5', 'Cleo 0'],
    'over',
  ]);
});

test('one that was unpacked and packed again, folder and all, is restored', async () => {
  const { pub, backup } = await friday();
  const inFolder = (files) => Object.entries(files).map(([name, bytes]) => [`Friday/${name}`, bytes]);
  const litter = { 'Friday/tables/desktop.ini': '', '__MACOSX/Friday/._settings.json': '' };
  const again = await repacked(backup, (files) => ({ ...litter, ...Object.fromEntries(inFolder(files).reverse()) }));
  const other = new Pub();
  expect([await restore(other.host, again), other.view]).toEqual([DONE, pub.view]);
});

test('whatever Knobel saves it restores, a journal that had turned to garbage too', async () => {
  const pub = new Pub().play(...lostBy('Ben'), ...lostBy('Anna'), ...lostBy('Anna'), ...lostBy('Anna'));
  for (const game of [1, 2]) fs.writeFileSync(pub.journal(game), 'garbage');
  const other = new Pub();
  expect(await restore(other.host, await saved(pub))).toEqual(DONE);
  await inspect(other.host);
  expect(other.notices).toMatchObject([{ kind: 'games-lost', first: [1, 2] }]);
  expect([await league(other), contentsOf(other.data)['tables/1/000001.jsonl.unreadable']]).toEqual([
    ['Ben 0/2', 'Cleo 0/2', 'Anna 2/2'],
    'garbage',
  ]);
});

test('a file too large to be restored is left out of the backup and named, and no restore deletes it', async () => {
  const pub = new Pub().play(...WHOLE_GAME, ...START);
  fs.truncateSync(pub.journal(1), 33e6);
  expect(await restore(pub.host, await saved(pub))).toEqual(DONE);
  expect(pub.notices).toContainEqual({ kind: 'not-backed-up', file: pub.journal(1), cause: 'it is over 32 MB' });
  expect(fs.statSync(`${pub.journal(1)}.unreadable`).size).toBe(33e6);
});

test('a restore that the first release had decided and half done is finished', async () => {
  const { pub: first, backup } = await friday();
  const pub = new Pub().play('new knoble Dirk Esi', 'new knoble Dirk Esi');
  await stage(pub.data, new Staging(pub.data, 'restore'), backup);
  const decided = path.join(pub.data, '.knobel-restore-decided');
  pub.restart(() => {
    fs.renameSync(path.join(pub.data, '.knobel-restore-staged'), decided);
    fs.renameSync(path.join(decided, 'media'), path.join(pub.data, 'media'));
  });
  expect([pub.view, fs.readdirSync(path.join(pub.data, 'media')).length]).toEqual([first.view, 1]);
});

test('a restore that outlasts its host replaces nothing', async () => {
  const { pub, backup } = await friday();
  const restoring = restore(pub.host, backup);
  const { view } = pub.restart().play(...WHOLE_GAME);
  expect([(await restoring).code, pub.restart().view]).toEqual(['not-restored', view]);
});

test('a restore cut off before its deciding step leaves the old games, and after it gives the new', async () => {
  const { backup } = await friday();
  const pub = new Pub().play('new knoble Dirk Esi', 'new knoble Dirk Esi');
  const staging = new Staging(pub.data, 'restore');
  await stage(pub.data, staging, backup);
  expect(piles(pub.restart().view)).toEqual(['Dirk 0', 'Esi 0']);

  await stage(pub.data, staging, backup);
  pub.restart(() => {
    staging.commit();
    fs.rmSync(pub.journal(1));
  });
  expect(piles(pub.view)).toEqual(['Anna 0', 'Ben 5', 'Cleo 0']);
});

test('with the settings held, a restore is refused and never happens', async () => {
  const { pub, backup } = await friday();
  const release = hold(pub.settingsFile);
  expect(await restore(pub.host, backup)).toEqual({ code: 'not-restored', cause: expect.stringContaining('holding') });
  release();
  const { view } = pub.play(...WHOLE_GAME);
  expect(pub.restart().view).toEqual(view);
});

test.each([
  ['as soon as it is let go', (pub) => expect.poll(() => pub.notices).toEqual([])],
  ['at the next start', (pub) => pub.restart()],
])('a file that is held once a restore is decided stops all writes, and it completes %s', async (_, then) => {
  const { pub, backup } = await friday();
  pub.play(...WHOLE_GAME);
  let release;
  const { commit } = Staging.prototype;
  vi.spyOn(Staging.prototype, 'commit').mockImplementation(function () {
    commit.call(this);
    release = hold(pub.settingsFile);
  });

  const cause = 'another program is holding the file (settings.json)';
  expect([await restore(pub.host, backup), pub.notices]).toMatchObject([{ waiting: cause }, [{ cause }]]);
  const files = () => fs.readdirSync(pub.data, { recursive: true });
  const before = files();
  const { call } = page(pub);
  const plan = { title: 'Cup', format: 'knock-out', size: 4, games: 1, rules: 'namibia' };
  const refused = [
    pub.send('rematch'),
    call('setPin', { pin: '1234' }),
    pub.host.tournament.order({ type: 'plan', plan }),
  ];
  expect(refused.map(({ code }) => code)).toEqual(Array(3).fill('not-saved'));
  expect([(await restore(pub.host, backup)).code, files()]).toEqual(['not-restored', before]);
  expect((await asking(pub, 'tonight')).code).toBe('not-now');
  expect((await knobel('league', '--data', pub.data)).stderr).toContain('still replacing');

  release();
  await then(pub);
  expect([piles(pub.view), pub.host.venue.unsaved]).toEqual([['Anna 0', 'Ben 5', 'Cleo 0'], null]);
  const { view } = pub.play(...WHOLE_GAME);
  expect(pub.restart().view).toEqual(view);
});

test.each(['backup-1.knobel-backup', 'backup-2.zip'])('the stored %s is restored whole', async (name) => {
  const pub = new Pub();
  expect(await restore(pub.host, fixture(name))).toEqual(DONE);
  await inspect(pub.host);
  expect(journalsOf(pub.data)).toEqual(journalsOf(fixture('data-1')));
  expect([pub.host.venue.houseRules[0].name, pub.notices]).toEqual(['Zum Löwen', []]);
});

test('one of the first release opens with the garbage and the strays that it took along', async () => {
  const pub = new Pub().play(...lostBy('Ben'), ...lostBy('Ben'), ...lostBy('Ben'));
  const stray = 'tables/1/000002.sync-conflict.jsonl';
  const backup = await firstFormat(pub, (texts) => ({ ...texts, 'tables/1/000001.jsonl': 'junk', [stray]: 'theirs' }));
  const other = new Pub();
  expect(await restore(other.host, backup)).toEqual(DONE);
  expect([await league(other), contentsOf(other.data)[stray]]).toEqual([['Anna 0/2', 'Cleo 0/2', 'Ben 2/2'], 'theirs']);
});

test('a file that is not there is said to be missing, and not damaged', async () => {
  expect(await restore(new Pub().host, `${fileWith('')}.zip`)).toMatchObject({
    cause: expect.stringContaining('does not exist'),
    code: 'not-restored',
  });
});
