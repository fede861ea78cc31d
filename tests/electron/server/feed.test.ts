import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ask, follow, post } from '../client';
import { asking } from '../page';
import { served } from './served';

async function following(server, table) {
  const reader = await follow(server, table);
  onTestFinished(reader.close);
  await expect.poll(() => reader.messages.length).toBe(1);
  return reader;
}

test('a reader gets the view at once, and then the answer to each accepted command at his table', async () => {
  const server = await served();
  const [reader, other] = [await following(server), await following(server, 2)];
  const answers = [];
  for (const step of ['new namibia Anna Ben', '1 starts', '633', '9 starts', 'undo'])
    answers.push((await post(server, step)).body);
  await expect.poll(() => reader.messages.slice(1)).toEqual(answers.filter(({ table }) => table));
  expect(reader.response.headers['content-type']).toMatch(/^text\/event-stream/);
  expect(reader.messages.map(({ table, events }) => [table.rev, events.length])).toEqual([
    [0, 0],
    [1, 0],
    [2, 0],
    [3, 1],
    [4, 0],
  ]);
  expect(other.messages).toHaveLength(1);
});

test('one who comes back gets no old events', async () => {
  const server = await served('new namibia Anna Ben', '1 starts', '633');
  expect((await following(server)).messages).toEqual([{ table: server.pub.view, events: [] }]);
});

test('the feed is refused like any other route, and HEAD ends', async () => {
  const server = await served();
  const statusOf = async (table, options) => (await ask(server, `/api/tables/${table}/stream`, options)).status;
  expect(await statusOf(201)).toBe(404);
  expect(await statusOf(1, { headers: { Origin: 'http://elsewhere.example' } })).toBe(403);
  expect(await statusOf(1, { method: 'HEAD' })).toBe(200);
});

test('a reader that stops is dropped, and the others go on', async () => {
  const server = await served('new namibia Anna Ben');
  const warned = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  const [stopped, keen] = [await following(server), await following(server)];
  stopped.response.pause();
  let sent = 1;
  while (warned.mock.calls.length === 0 && sent < 20_000) {
    for (const end = sent + 100; sent < end; sent++) server.pub.host.tables.publish(1);
    await expect.poll(() => keen.messages.length, { interval: 1 }).toBe(sent);
  }
  await expect(once(stopped.response.resume(), 'end')).rejects.toThrow('aborted');
  expect(warned).toHaveBeenCalledOnce();
}, 20_000);

test('the tournament’s standings move with each round that is paid, and back with an undo', async () => {
  const server = await served();
  const { pub } = server;
  const shown = async () => (await ask(server, '/api/tournament')).body;
  const places = async () => (await shown()).standings.map(({ place, received }) => `${place}:${received}`).join(' ');
  expect(await shown()).toBeNull();
  const plan = { title: 'Cup', format: 'rounds', tableSize: 4, games: 1, through: null, rounds: 1, rules: 'schocken' };
  const people = ['Anna', 'Ben', 'Cleo'].map((name) => ({ name, team: 'Bar' }));
  for (const order of [{ type: 'plan', plan }, { type: 'enter', people }, { type: 'draw' }, { type: 'start' }])
    await asking(pub, 'order', { order });
  pub.play('1 starts', '1 loses to 115', '2 loses to 444');
  expect(await places()).toBe('1:0 2:3 3:5');
  expect(await shown()).toMatchObject({
    name: 'Cup',
    provisional: true,
    standings: [{ name: pub.view.players[2].name, team: 'Bar' }, {}, {}],
  });
  pub.play('undo');
  expect(await places()).toBe('1:0 1:0 3:5');
  await asking(pub, 'order', { order: { type: 'enter', people: [{ name: 'Late' }] } });
  expect((await shown()).standings.at(-1)).toMatchObject({ name: 'Late', place: 4, lost: 1 });
  pub.play('1 loses to 111', '1 loses to 111');
  expect(await shown()).toMatchObject({
    provisional: false,
    standings: [{}, {}, { lost: 1, legs: 2, received: 5 }, { name: 'Late' }],
  });
});
