import { once } from 'node:events';
import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { ask, post } from '../client';
import { START } from '../pub';
import { served } from './served';

async function handshake({ address }, headers, path = 'api/link') {
  const socket = new WebSocket(address + path, { headers });
  const refused = once(socket, 'unexpected-response').then(([, response]) => response.resume().statusCode);
  return Promise.race([refused, once(socket, 'open').then(() => 101)]);
}

/** The statuses of a page, a view, a command and a WebSocket. Every request goes to the test's own server. */
async function statusesWith(given) {
  const server = await served(...START);
  const headers = JSON.parse(JSON.stringify(given).replaceAll('PORT', server.port));
  const answers = await Promise.all([
    ask(server, '/', { headers }),
    ask(server, '/api/tables/1', { headers }),
    post(server, 'cocked', { headers }),
  ]);
  return [...answers.map(({ status }) => status), await handshake(server, headers)];
}

test.each([
  ['a script', {}],
  ['our own page', { Origin: 'http://127.0.0.1:PORT' }],
  ['our page by the name localhost', { Host: 'localhost:PORT', Origin: 'http://localhost:PORT' }],
  ['our page through a tunnel on another port', { Host: 'localhost:8', Origin: 'http://localhost:8' }],
])('%s is let in', async (_, headers) => {
  expect(await statusesWith(headers)).toEqual([200, 200, 200, 101]);
});

test.each([
  { Origin: 'https://example.com' },
  { Origin: 'null' },
  { Origin: 'http://127.0.0.1:8' },
  { Origin: 'http://127.0.0.1.example.com:PORT' },
  { Host: 'example.com:PORT' },
  { Host: 'localhost.example.com:PORT' },
  { Host: 'example.com:PORT', Origin: 'http://example.com:PORT' },
])('%j is forbidden at every door', async (headers) => {
  expect(await statusesWith(headers)).toEqual([403, 403, 403, 403]);
});

test('a WebSocket is only to be had at /api/link', async () => {
  expect(await handshake(await served(), {}, 'api/tables/1')).toBe(404);
});
