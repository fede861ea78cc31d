import { expect, test } from 'vitest';
import { post } from '../../client';
import { bearing, connect, pair, shared, TRANSPORTS } from './shared';

const HAND = { type: 'hand', dice: [6, 4, 1] };
const hands = ({ hall }) => hall.view.players.map(({ hand }) => hand?.join('') ?? null);

test.each([
  ['HTTP', 'HTTP'],
  ['HTTP', 'WebSocket'],
  ['WebSocket', 'WebSocket'],
])('a hand entered at once over %s and %s counts once', async (...names) => {
  const server = await shared();
  const people = [];
  for (const name of names) people.push(await TRANSPORTS[name](server, await pair(server)));
  const answers = await Promise.all(people.map((send, id) => send({ ...HAND, rev: 2, id })));
  expect(answers.map(({ code }) => code).sort()).toEqual(['stale', undefined]);
  expect(hands(server)).toEqual(['641', null, null]);
});

test.each(Object.keys(TRANSPORTS))('a retry over %s after a lost answer counts once', async (name) => {
  const server = await shared();
  const [token, phone] = [await pair(server), await connect(server)];
  const command = { ...HAND, rev: 2, id: 'first' };
  await phone.call('identify', { token });
  phone.socket.pause();
  void phone.call('command', { table: 1, command });
  await expect.poll(() => server.hall.view.rev).toBe(3);
  phone.socket.terminate();
  await post(server, '652', bearing(token));

  const send = await TRANSPORTS[name](server, token);
  expect(await send(command)).toMatchObject({ table: { rev: 4 }, events: [] });
  expect(hands(server)).toEqual(['641', '652', null]);
});
