import { on, once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { OWN_LIMITS } from '../../../electron/server/door';
import { post } from '../client';
import { START } from '../pub';
import { served } from './served';

async function connect({ address }) {
  const socket = new WebSocket(`${address}api/link`);
  const messages = on(socket, 'message');
  await once(socket, 'open');
  const next = async () => JSON.parse((await messages.next()).value[0]);
  const call = (number, name, input) => {
    socket.send(JSON.stringify({ number, name, input }));
    return next();
  };
  return { socket, next, call };
}

test('a page that watches a table gets its view, and then each change with its events', async () => {
  const server = await served(...START);
  const board = await connect(server);
  const reply = await board.call(1, 'watch', { table: 1 });
  expect(reply).toEqual({
    kind: 'reply',
    number: 1,
    result: {
      device: null,
      role: { kind: 'operator' },
      table: server.pub.view,
      venue: server.pub.host.venue,
      topics: expect.objectContaining({ league: 'records', sharing: 'sharing' }),
    },
  });

  await post(server, '633');

  expect(await board.next()).toEqual({ kind: 'table', id: 1, table: server.pub.view, events: [{ type: 'hum' }] });
});

test('a command from one page reaches the others', async () => {
  const server = await served(...START);
  const [board, scorer] = [await connect(server), await connect(server)];
  await board.call(1, 'watch', { table: 1 });

  const reply = await scorer.call(7, 'command', { table: 1, command: { type: 'cocked', rev: 2 } });

  expect(reply).toMatchObject({ number: 7, result: { table: { rev: 3 } } });
  expect(await board.next()).toMatchObject({ kind: 'table', table: { rev: 3 } });
});

test('nonsense is answered, and the conversation goes on', async () => {
  const page = await connect(await served());
  page.socket.send('641!');
  expect(await page.next()).toMatchObject({ number: null, result: { code: 'bad-command' } });
  expect(await page.call(1, 'watch', { table: 1 })).toMatchObject({ result: { table: { phase: 'idle' } } });
});

test('a message over the limit closes that connection alone', async () => {
  const warned = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  onTestFinished(() => warned.mockRestore());
  const server = await served(...START);
  const { socket } = await connect(server);

  socket.send(' '.repeat(OWN_LIMITS.messageBytes + 1));

  expect((await once(socket, 'close'))[0]).toBe(1009);
  expect((await post(server, '641')).status).toBe(200);
});
