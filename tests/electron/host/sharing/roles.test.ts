import { once } from 'node:events';
import http from 'node:http';
import { describe, expect, test } from 'vitest';
import { CALLS } from '../../../../protocol/calls';
import { COCKED, FOR_ANY_SCORER, FOR_ANYONE, FOR_TABLE_1, INPUTS } from '../../call-inputs';
import { AS_JSON, ask, post } from '../../client';
import { contentsOf } from '../../folder';
import { bearing, connect, handshake, LAN, pair, shared, TRANSPORTS } from './shared';

const SCORING = { ...FOR_ANY_SCORER, ...FOR_TABLE_1 };

async function revoked(server) {
  const token = await pair(server);
  server.hall.call('revoke', { number: 1 });
  return token;
}

/** Each with the way to its token, and what it may call beyond a watcher's. */
const DEVICES = [
  ['a watcher', () => undefined, {}],
  ['a made-up token', () => 'made-up', {}],
  ['a revoked phone', revoked, {}],
  ['a phone of table 2', (server) => pair(server, 2), FOR_ANY_SCORER],
  ['a script of table 2', ({ hall }) => hall.call('scriptToken', { table: 2 }).token, FOR_ANY_SCORER],
  ['a phone of table 1', (server) => pair(server, 1), SCORING],
  ['a script of table 1', ({ hall }) => hall.call('scriptToken', { table: 1 }).token, SCORING],
];

test('no call is left out here', () => {
  expect(Object.keys(INPUTS).sort()).toEqual(Object.keys(CALLS).sort());
});

describe.each(DEVICES)('%s', (_, tokenOf, more) => {
  const scores = 'command' in more;

  test('may make its own calls and no others', async () => {
    const server = await shared();
    const token = await tokenOf(server);
    const { call } = await connect(server);
    if (token) await call('identify', { token });
    const stored = () => [contentsOf(server.hall.data)['settings.json'], server.hall.view.rev];
    const before = stored();

    const answers = {};
    for (const [name, input] of Object.entries(INPUTS)) {
      const { code, why } = await call(name, input);
      answers[name] = why ?? code ?? 'answered';
    }

    const all = (calls, answer) => Object.fromEntries(Object.keys(calls).map((name) => [name, answer]));
    expect(answers).toEqual({
      ...all(INPUTS, 'role'),
      ...all({ ...FOR_ANYONE, ...more }, 'answered'),
      pair: 'wrong-code',
      identify: 'unpaired',
    });
    expect(stored()).toEqual(scores ? [expect.stringContaining('"screen"'), 3] : before);
  });

  test(`may read every route, and ${scores ? 'may' : 'may not'} post to table 1`, async () => {
    const server = await shared();
    const options = bearing(await tokenOf(server));
    for (const path of ['/', '/board', '/score', '/tv', '/seating', '/wall', '/standings', '/podium', '/api/tables/1'])
      expect((await ask(server, path, options)).status, path).toBe(200);
    const { status, body } = await post(server, COCKED, options);
    expect([status, body.error?.code, server.hall.view.rev]).toEqual(
      scores ? [200, undefined, 3] : [403, 'forbidden', 2],
    );
  });
});

test.each(Object.entries(TRANSPORTS))('over %s, revoking stops one device at once, and no other', async (_, open) => {
  const server = await shared();
  const [first, second] = [await open(server, await pair(server)), await open(server, await pair(server))];
  expect((await first(COCKED)).table.rev).toBe(3);
  server.hall.call('revoke', { number: 1 });
  expect([(await first(COCKED)).code, (await second(COCKED)).table.rev]).toEqual(['forbidden', 4]);
});

test('a phone that is revoked is told, and what it was typing leaves the TV', async () => {
  const server = await shared();
  const [phone, tv] = [await connect(server), await connect(server)];
  await tv.call('watch', { table: 1 });
  await phone.call('identify', { token: await pair(server) });
  await phone.call('echo', FOR_TABLE_1.echo);
  server.hall.call('revoke', { number: 1 });
  await expect.poll(() => phone.heard.findLast(({ kind }) => kind === 'role').role).toEqual({ kind: 'watcher' });
  await expect.poll(() => tv.heard.findLast(({ kind }) => kind === 'echo').echo).toBeNull();
});

test('a device that is revoked while its command is on the way is refused', async () => {
  const server = await shared();
  const headers = { ...AS_JSON, ...bearing(await pair(server)).headers, Expect: '100-continue' };
  const request = http.request(`${server.address}api/tables/1/commands`, { method: 'POST', headers, agent: false });
  await once(request, 'continue');
  server.hall.call('revoke', { number: 1 });
  const [response] = await once(request.end(JSON.stringify(COCKED)), 'response');
  expect([response.resume().statusCode, server.hall.view.rev]).toEqual([403, 2]);
});

test.each([
  [{ Origin: `http://${LAN}:PORT` }, [200, 200, 200, 101]],
  ...[
    { Origin: 'https://example.com' },
    { Origin: 'null' },
    { Origin: `http://${LAN}:8` },
    { Origin: 'http://127.0.0.1:PORT' },
    { Host: '127.0.0.1:PORT' },
    { Host: `${LAN}.example.com:PORT` },
    { Host: 'example.com:PORT', Origin: 'http://example.com:PORT' },
  ].map((headers) => [headers, [403, 403, 403, 403]]),
])('with %j and a good token, a page, a view, a command and a WebSocket get %j', async (given, statuses) => {
  const server = await shared();
  const headers = {
    ...JSON.parse(JSON.stringify(given).replaceAll('PORT', server.port)),
    ...bearing(await pair(server)).headers,
  };
  const answers = await Promise.all([
    ask(server, '/', { headers }),
    ask(server, '/api/tables/1', { headers }),
    post(server, COCKED, { headers }),
  ]);
  expect([...answers.map(({ status }) => status), await handshake(server, { headers })]).toEqual(statuses);
});
