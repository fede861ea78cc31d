import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { keepDaily } from '../../../../electron/host/backup/daily';
import { restore } from '../../../../electron/host/backup/restore';
import { inspect } from '../../../../electron/host/backup/upkeep';
import { contentsOf } from '../../folder';
import { hold } from '../../held';
import { clockAt, league, lostBy } from '../records/nights';
import { asking } from '../../page';
import { Pub, START } from '../../pub';
import { DONE, newestKept, saved } from './files';

const FOUR_GAMES = ['Cleo 0/4', 'Anna 1/4', 'Ben 3/4'];

const cut = (bytes) => (file) => fs.truncateSync(file, fs.statSync(file).size - bytes);
const rewrite = (change) => (file) => fs.writeFileSync(file, change(fs.readFileSync(file, 'utf8')));
const garble = (number) =>
  rewrite((text) => text.replace(text.split('\n')[number - 1], (line) => '#'.repeat(line.length)));

/** Four games, in the index, checked and backed up. */
async function evening() {
  const pub = new Pub().play(...lostBy('Ben'), ...lostBy('Ben'), ...lostBy('Anna'), ...lostBy('Ben'));
  await league(pub);
  await inspect(pub.host);
  await keepDaily(pub.host);
  return pub;
}

async function after(pub, mishap) {
  await inspect(pub.restart(mishap).host);
  return pub.notices.find(({ kind }) => kind === 'games-lost');
}

const MISHAPS = [
  ['deleted', fs.rmSync, false],
  ['emptied', rewrite(() => ''), false],
  ['cut at a line’s end', rewrite((text) => text.replace(/.*\n$/, '')), false],
  ['cut by 100 bytes', cut(100), true],
  ['garbled in the middle', garble(3), true],
  ['garbled in its head', garble(1), true],
];

for (const [which, game] of [
  ['an old game', 1],
  ['the last game but one', 3],
  ['the newest game', 4],
]) {
  test.each(MISHAPS)(`${which} that is %s is noticed, and fetched from a backup`, async (_, spoil, isLegible) => {
    const pub = await evening();
    const [{ rev }, sound] = [pub.view, fs.readFileSync(pub.journal(game), 'utf8')];

    expect(await after(pub, () => spoil(pub.journal(game)))).toMatchObject({ first: [game], count: 1, kept: 1 });
    expect(await asking(pub, 'league')).toMatchObject({ games: isLegible ? 4 : 3, damaged: 1 });
    if (isLegible) expect(await league(pub)).toEqual(FOUR_GAMES);
    const meanwhile = pub.view.rev;
    expect(meanwhile).toBeGreaterThanOrEqual(rev);

    expect(await asking(pub, 'fetchLostGames')).toEqual(DONE);
    expect([await league(pub), pub.host.lostGames.losses, pub.view.loser]).toEqual([FOUR_GAMES, [], 2]);
    expect(pub.notices).not.toContainEqual(expect.objectContaining({ kind: 'games-lost' }));
    expect(fs.readFileSync(pub.journal(game), 'utf8')).toBe(sound);
    expect(pub.restart().view.rev).toBeGreaterThan(meanwhile);
  });
}

test('no rev or game number is used twice when a long game in play is deleted', () => {
  const pub = new Pub().play(...lostBy('Ben'), ...START, ...Array(180).fill('cocked'));
  const { rev } = pub.view;
  const { view } = pub.restart(() => fs.rmSync(pub.journal(2)));
  expect(view.rev).toBeGreaterThan(rev);
  expect(pub.restart().view).toEqual(view);
  expect(pub.play('rematch').restart().view.rev).toBe(view.rev + 1);
  expect([2, 3].map((game) => fs.existsSync(pub.journal(game)))).toEqual([false, true]);
});

test('all the games are fetched when their folder has gone, though play went on', async () => {
  const pub = await evening();
  const lost = await after(pub, () => fs.rmSync(path.join(pub.data, 'tables'), { recursive: true }));
  expect(lost).toMatchObject({ first: [1, 2, 3], count: 4, kept: 4 });
  pub.play(...lostBy('Cleo'));
  await asking(pub, 'fetchLostGames');
  expect([await league(pub), pub.view.loser, pub.notices]).toEqual([['Anna 1/5', 'Cleo 1/5', 'Ben 3/5'], 3, []]);
});

test.each([MISHAPS[0], MISHAPS[2]])(
  'while a last game that was %s can be fetched, only a start is taken',
  async (_, spoil) => {
    const pub = await evening();
    await after(pub, () => spoil(pub.journal(4)));
    expect(['undo', 'Anna owes dropped'].map((step) => pub.send(step).code)).toEqual(['game-lost', 'game-lost']);
    await asking(pub.play(...lostBy('Cleo')), 'fetchLostGames');
    expect([await league(pub.restart()), await after(pub)]).toEqual([['Anna 1/5', 'Cleo 1/5', 'Ben 3/5'], undefined]);
  },
);

test('once it is given up, play goes on from what is left', async () => {
  const pub = await evening();
  await after(pub, () => MISHAPS[2][1](pub.journal(4)));
  await asking(pub, 'giveUpLostGames');
  expect([await league(pub.play('Ben loses to 111')), await after(pub)]).toEqual([FOUR_GAMES, undefined]);
});

test('a backup that was held at the first look is spared, and searched at the next', async () => {
  const pub = await evening();
  const backup = newestKept(pub);
  const release = hold(backup);
  expect(await after(pub, () => fs.rmSync(pub.journal(1)))).toMatchObject({ kept: 0 });
  expect(pub.host.lostGames.backupsNeeded).toEqual([path.basename(backup)]);
  release();
  await inspect(pub.host);
  expect(pub.notices).toMatchObject([{ kept: 1 }]);
});

test('a journal that the disk can’t read stops no backup, and is fetched', async () => {
  const pub = await evening();
  const { ino } = fs.statSync(pub.journal(1));
  fs.utimesSync(pub.journal(1), 1e9, 1e9);
  for (const [module, name] of [
    [fs, 'readFileSync'],
    [fs.promises, 'readFile'],
  ]) {
    const real = module[name];
    vi.spyOn(module, name).mockImplementation((file, ...rest) => {
      if (file === pub.journal(1) && fs.statSync(file).ino === ino) throw Object.assign(new Error(), { code: 'EIO' });
      return real(file, ...rest);
    });
  }
  await inspect(pub.host);
  await saved(pub);
  expect(pub.notices).toMatchObject([
    { first: [1], kept: 1 },
    { kind: 'not-backed-up', file: pub.journal(1) },
  ]);
  expect([await asking(pub, 'fetchLostGames'), await league(pub)]).toEqual([DONE, FOUR_GAMES]);
});

test('undo reaches a fetched game, though the next one began without it', async () => {
  const pub = await evening();
  await after(pub, () => fs.rmSync(pub.journal(4)));
  await asking(pub.play(START[0]), 'fetchLostGames');
  await league(pub);
  pub.play('undo', 'undo', 'Cleo loses to 111', 'Cleo loses to 111 from Ben');
  expect([await league(pub.restart()), await after(pub)]).toEqual([['Anna 1/4', 'Cleo 1/4', 'Ben 2/4'], undefined]);
});

test('a copy that lacks the game’s last entries is said to be out of date, once', async () => {
  const pub = await evening();
  pub.play('undo', 'Cleo loses to 111', 'Cleo loses to 111 from Ben', ...START);
  await after(pub, () => fs.rmSync(pub.journal(4)));
  await asking(pub, 'fetchLostGames');
  expect([pub.notices, await after(pub)]).toEqual([[{ kind: 'fetched-older', game: 4 }], undefined]);
});

test.each([2, 4])('without an inventory, the last backup shows that game %i has gone', async (game) => {
  const pub = await evening();
  const { rev } = pub.view;
  await pub.reopen(() => [pub.inventory, pub.journal(game)].forEach((file) => fs.rmSync(file)));
  expect(pub.view.rev).toBeGreaterThanOrEqual(rev);
  await inspect(pub.host);
  expect(pub.notices).toMatchObject([{ first: [game], kept: 1 }]);
});

test('a damaged file is kept when a better one is fetched', async () => {
  const pub = await evening();
  await after(pub, () => garble(3)(pub.journal(1)));
  const damaged = fs.readFileSync(pub.journal(1), 'utf8');
  await asking(pub, 'fetchLostGames');
  expect(contentsOf(pub.data)['tables/1/000001.jsonl.damaged']).toBe(damaged);
});

test('a cut is noticed in a folder of the first release, which has no inventory', async () => {
  const pub = new Pub().play(...lostBy('Ben'), ...lostBy('Ben'), ...lostBy('Anna'), ...lostBy('Ben'));
  const lost = await after(pub, () => [fs.rmSync(pub.inventory), cut(100)(pub.journal(1))]);
  expect([lost, await league(pub)]).toMatchObject([{ first: [1], kept: 0 }, FOUR_GAMES]);
  expect((await asking(pub, 'fetchLostGames')).code).toBe('not-restored');
});

test('an ending that a power cut tore was never confirmed, and is neither counted nor reported', async () => {
  const pub = new Pub().play(...lostBy('Ben').slice(0, -1));
  const listed = fs.readFileSync(pub.inventory);
  pub.play('Ben loses to 111').restart(() => [cut(100)(pub.journal(1)), fs.writeFileSync(pub.inventory, listed)]);
  pub.play(...lostBy('Anna'));
  expect([await after(pub), await league(pub)]).toEqual([undefined, ['Ben 0/1', 'Cleo 0/1', 'Anna 1/1']]);
});

test('the last backup that has a lost game is not pruned, until the operator does without it', async () => {
  const pub = await evening();
  await after(pub, () => fs.rmSync(pub.journal(1)));
  for (let day = 1; day <= 15; day++) {
    clockAt(new Date(2030, 0, day, 20));
    await keepDaily(pub.host);
  }
  expect([await after(pub), pub.host.backups.names().length]).toMatchObject([{ kept: 1 }, 15]);

  await asking(pub, 'giveUpLostGames');
  await keepDaily(pub.host);
  expect([pub.notices, await after(pub), pub.host.backups.names().length]).toEqual([[], undefined, 14]);
  expect(await asking(pub, 'league')).toMatchObject({ games: 3, damaged: 0 });
});

test('a legible outcome counts on after its game is given up', async () => {
  const pub = await evening();
  await after(pub, () => cut(100)(pub.journal(1)));
  await asking(pub, 'giveUpLostGames');
  expect([await after(pub), await league(pub)]).toEqual([undefined, FOUR_GAMES]);
});

test('another game that had the same number before a restore is not offered', async () => {
  const pub = new Pub().play(...lostBy('Ben'));
  const first = await saved(pub);
  await restore(pub.play(...lostBy('Anna')).host, first);
  pub.play(...lostBy('Cleo'));
  expect(await after(pub, () => fs.rmSync(pub.journal(2)))).toMatchObject({ first: [2], kept: 0 });
});
