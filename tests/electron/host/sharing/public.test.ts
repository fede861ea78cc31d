import fs from 'node:fs';
import { expect, test } from 'vitest';
import { ask, post } from '../../client';
import { planned } from '../tournament/hall';
import { bearing, connect, pair, shared } from './shared';

test('a watcher is sent no setting, code, token or path, whatever happens', async () => {
  const server = await shared();
  const { hall } = server;
  const watcher = await connect(server);
  const look = async () => {
    await watcher.call('watch', { table: 1 });
    await watcher.call('watchWall', { watching: true });
    for (const name of ['tonight', 'hall', 'tournament', 'machine', 'sharing']) await watcher.call(name);
  };
  await look();

  const [token, code] = [await pair(server), server.invite(2)];
  hall.call('setPin', { pin: '1234' });
  hall.call('saveHouseRules', { set: { name: 'Private rules', rules: 'knoble' } });
  hall.call('setMedia', { slot: 'logo', file: { name: 'private-logo.png', type: 'image/png', bytes: btoa('logo') } });
  hall.call('setDice', {
    table: 1,
    choice: { path: `${hall.data}/port`, baud: 9600, serialNumber: null, confirm: false },
  });
  await expect.poll(() => hall.host.dice.at(1).status.fault, { timeout: 20_000 }).not.toBeNull();
  hall.order(planned()).enter('Anna', 'Ben');
  hall.host.notices.add({ kind: 'tournament-damaged', line: 2, keptAt: hall.tournamentJournal });
  fs.rmSync(hall.journal(1));
  const unsaved = await post(server, 'cocked', bearing(token));
  await look();

  const { pin, devices, media } = hall.host.settings.current;
  const seen = JSON.stringify([watcher.heard, unsaved.body, (await ask(server, '/api/tables/1')).body]);
  const folder = JSON.stringify(hall.data).slice(1, -1);
  for (const secret of [token, code, devices[0].hash, pin.hash, 'Private rules', 'private-logo', folder])
    expect(seen).not.toContain(secret);
  expect([unsaved.status, seen]).toEqual([507, expect.stringContaining(media.logo.id)]);
});

test('a phone is told the house rules, to start a game with, but no notice', async () => {
  const server = await shared();
  const { hall } = server;
  hall.call('saveHouseRules', { set: { name: 'Ours', rules: 'knoble' } });
  hall.host.notices.add({ kind: 'tournament-damaged', line: 2, keptAt: hall.tournamentJournal });
  const { call, heard } = await connect(server);
  await call('identify', { token: await pair(server) });
  const watched = await call('watch', { table: 1 });
  expect(await call('setEntryMode', { table: 1, mode: 'screen' })).toEqual({});
  for (const { venue } of [watched, heard.findLast(({ kind }) => kind === 'venue')])
    expect(venue).toMatchObject({ houseRules: [{ name: 'Ours' }], notices: [] });
});

test.each(['/settings.json', '/assets/../index.html', '/assets/..%2Findex.html'])('%s is not served', async (path) => {
  expect((await ask(await shared(), path)).status).toBe(404);
});
