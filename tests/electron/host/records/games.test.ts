import { expect, test } from 'vitest';
import { idle, play, view } from '../../../engine/notation';
import { asking } from '../../page';
import { Pub, START } from '../../pub';
import { clockAt, idOf, lostBy } from './nights';

async function listed(pub, filter = {}) {
  const { games } = await asking(pub, 'games', { night: null, player: null, page: 0, ...filter });
  return games.map(({ game, loser }) => `${game} ${loser?.name ?? 'abandoned'}`);
}

test('the history has finished and abandoned games, by night and by player, and none that runs or was undone', async () => {
  clockAt('2026-03-06T22:00');
  const pub = new Pub().play(...lostBy('Ben'), 'new knoble Dirk Esi', 'undo', 'new knoble Anna Dirk');
  clockAt('2026-03-13T22:00');
  pub.play(...lostBy('Cleo'), ...START);
  expect(await listed(pub)).toEqual(['4 Cleo', '3 abandoned', '1 Ben']);
  expect(await listed(pub, { night: '2026-03-06' })).toEqual(['3 abandoned', '1 Ben']);
  expect(await listed(pub, { player: idOf(pub, 'Dirk') })).toEqual(['3 abandoned']);
});

test('a game’s piles follow those who come and go, and show a leg as the whole bank', async () => {
  const pub = new Pub().play(...START, 'Ben loses to 115', 'Dirk joins', 'Cleo leaves', 'Dirk loses to 543');
  const { piles, rounds } = await asking(pub.play('Ben loses to 111'), 'story', { table: 1, game: 1 });
  expect(piles).toEqual([
    { name: 'Anna', deckels: [0, 0, 0, 0], legs: [] },
    { name: 'Ben', deckels: [0, 5, 5, 17], legs: [3] },
    { name: 'Cleo', deckels: [0, 0, null, null], legs: [] },
    { name: 'Dirk', deckels: [null, null, 2, 0], legs: [] },
  ]);
  expect(rounds.map(({ number }) => number)).toEqual([0, 1, 2, 3]);
});

test('the piles leave out whoever joins or takes over a seat after the end', async () => {
  const pub = new Pub().play(...lostBy('Ben'), { type: 'rename', seat: 2, name: 'Esi' }, 'Dirk joins');
  const { piles } = await asking(pub, 'story', { table: 1, game: 1 });
  expect(piles.map(({ name }) => name)).toEqual(['Anna', 'Ben', 'Cleo']);
});

test('an exported rematch plays to the same table, with what it carried over and after its corrections', async () => {
  const pub = new Pub().play('new knoble Anna Ben Cleo', '1 starts', 'Cleo minds the bank', 'Anna owes goats');
  pub.play('Ben loses to 111', 'Ben loses to 111', 'rematch', 'Anna served goats', 'Cleo loses to 115', '641', 'undo');
  pub.play('rev 9 was Anna loses to 116');
  const { commands } = await asking(pub, 'story', { table: 1, game: 2 });
  const table = ({ players, toPlay, dangerMouse, switches }) => [
    players.map(({ id: _, ...player }) => player),
    [toPlay, dangerMouse, switches],
  ];
  expect(table(view(play(idle, ...commands)))).toEqual(table(pub.view));
});

test('a game that isn’t stored is named as such', async () => {
  expect(await asking(new Pub(), 'story', { table: 1, game: 7 })).toEqual({ code: 'no-such-game' });
});
