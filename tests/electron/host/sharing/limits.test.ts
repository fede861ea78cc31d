import { once } from 'node:events';
import net from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NETWORK_LIMITS, RATE } from '../../../../electron/server/door';
import { ask, postRaw } from '../../client';
import { bearing, connect, ELSEWHERE, handshake, LAN, pair, shared, stoppedClock } from './shared';

const times = (count, work) => Promise.all(Array.from({ length: count }, work));
const warnings = ({ warned }) => warned.mock.calls.join('\n');
const isAnswered = async ({ call }) => (await call('watch', { table: 1 })).table.rev === 2;

/** The largest file that a venue may have, by its id. */
function largeLogo({ hall }) {
  const file = { name: 'logo.png', type: 'image/png', bytes: Buffer.alloc(5_000_000).toString('base64') };
  hall.call('setMedia', { slot: 'logo', file });
  return hall.host.venue.media.logo.id;
}

test('a message may have 64 KiB on either transport, and no more', async () => {
  const server = await shared();
  const options = bearing(await pair(server));
  const posted = async (size) => (await postRaw(server, { ...options, body: '{"type":"cocked"}'.padEnd(size) })).status;
  expect([await posted(65_536), await posted(65_537)]).toEqual([200, 413]);

  const { socket, call } = await connect(server);
  expect((await call('watch', { table: 1, more: ' '.repeat(65_000) })).table.rev).toBe(3);
  socket.send(' '.repeat(65_537));
  expect((await once(socket, 'close'))[0]).toBe(1009);
});

test('an address has one rate limit for both transports, which comes back with time', async () => {
  const server = await shared();
  const wait = stoppedClock();
  const { call } = await connect(server);
  const answered = async (count) => (await times(count, () => call('lock'))).filter(({ code }) => !code).length;

  // The handshake has spent one.
  expect(await answered(RATE.burst)).toBe(RATE.burst - 1);
  expect([(await call('lock')).code, (await ask(server, '/')).status, await handshake(server)]).toEqual([
    'too-fast',
    429,
    429,
  ]);
  expect((await ask(server, '/', ELSEWHERE)).status).toBe(200);
  wait(1);
  expect(await answered(RATE.burst)).toBe(RATE.perSecond);
});

test('a screen that goes on calling too fast is dropped', async () => {
  const server = await shared();
  stoppedClock();
  const { socket, call } = await connect(server);
  void times(3 * RATE.burst, () => call('lock'));
  await once(socket, 'close');
  expect(warnings(server)).toMatch(/keeps calling too fast/);
});

test('an address gets only so many connections, and another once it has closed one', async () => {
  const server = await shared();
  const [first] = await times(NETWORK_LIMITS.connectionsEach, () => connect(server));
  await expect(connect(server)).rejects.toThrow();
  await expect(ask(server, '/')).rejects.toThrow();
  expect(await isAnswered(await connect(server, ELSEWHERE))).toBe(true);
  first.socket.close();
  await expect.poll(async () => (await ask(server, '/')).status).toBe(200);
});

test('so do all addresses together', async () => {
  const server = await shared({ connections: 2 });
  const [first] = await times(2, () => connect(server));
  await expect(connect(server, ELSEWHERE)).rejects.toThrow();
  expect(await isAnswered(first)).toBe(true);
});

test('a connection that stalls is closed, but not a WebSocket that is merely quiet', async () => {
  const server = await shared({ stalledMs: 1000 });
  const screen = await connect(server);
  const stalled = net.connect(server.port, LAN).resume();
  await once(stalled, 'close');
  expect(await isAnswered(screen)).toBe(true);
}, 15_000);

test('a screen that stops reading is dropped, and the others miss nothing', async () => {
  const server = await shared();
  const { host } = server.hall;
  const [stuck, other] = [await connect(server), await connect(server)];
  for (const { call } of [stuck, other]) await call('watch', { table: 1 });
  stuck.socket.pause();
  let sent = 0;
  while (!/stopped reading/.test(warnings(server))) {
    expect(++sent).toBeLessThan(100);
    host.broadcast.push({ kind: 'echo', id: 1, echo: { refusal: ' '.repeat(1_000_000) } });
    await other.call('lock');
  }
  expect(other.heard.filter(({ kind }) => kind === 'echo')).toHaveLength(sent);
  stuck.socket.resume();
  await once(stuck.socket, 'close');
});

test('one that asks for more than may be unread gets it all, in turn', async () => {
  const server = await shared();
  const id = largeLogo(server);
  const { call } = await connect(server);
  const files = await times(4, () => call('media', { id }));
  expect(files.map(({ bytes }) => atob(bytes).length)).toEqual(Array(4).fill(5_000_000));
});

test('a screen that has gone without a word is dropped after half a minute, and the others get their beats', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const server = await shared();
  const [gone, other] = [await connect(server, { autoPong: false }), await connect(server)];
  const closed = once(gone.socket, 'close');
  for (let beat = 0; beat < 11; beat++) {
    vi.advanceTimersByTime(3000);
    await other.call('lock');
  }
  await closed;
  expect(other.heard.filter(({ kind }) => kind === 'beat')).toHaveLength(11);
  expect(await isAnswered(other)).toBe(true);
});
