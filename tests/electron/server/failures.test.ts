import { once } from 'node:events';
import http from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AS_JSON, post, postRaw, viewAt } from '../client';
import { contentsOf } from '../folder';
import { START } from '../pub';
import { served } from './served';

const LIMIT = 64 * 1024;
const COCKED = '{"type":"cocked"}';

test.each([
  ['text that is not JSON', { body: '6-4-1' }, 400, 'bad-command', 'not JSON'],
  ['an empty body', { body: '' }, 400, 'bad-command', 'not JSON'],
  ['a list of commands', { body: `[${COCKED}]` }, 400, 'bad-command', 'a JSON object'],
  ['a die of 7', { body: '{"type":"hand","dice":[6,7,1]}' }, 400, 'bad-command', 'dice[1]'],
  ['a form', { body: COCKED, headers: { 'Content-Type': 'text/plain' } }, 400, 'bad-command', 'application/json'],
  ['another site', { body: COCKED, headers: { Origin: 'https://example.com' } }, 403, 'forbidden', 'other sites'],
  ['an old rev', { body: '{"type":"cocked","rev":1}' }, 409, 'stale', 'Check the board'],
  ['a future rev', { body: '{"type":"cocked","rev":3}' }, 409, 'stale', 'Check the board'],
  ['one byte too many', { body: COCKED.padEnd(LIMIT + 1) }, 413, 'too-large', '64 KiB'],
  ['too many chunks', { chunks: [COCKED, ...Array(64).fill(' '.repeat(1024))] }, 413, 'too-large', '64 KiB'],
  ['a rematch in mid-game', { body: '{"type":"rematch"}' }, 422, 'wrong-phase', 'Not now'],
  ['a turn without sixes', { body: '{"type":"turn"}' }, 422, 'cannot-turn', 'sixes'],
  ['an empty seat', { body: '{"type":"leave","seat":4}' }, 422, 'no-such-seat', 'seat 4'],
  ['a name twice', { body: '{"type":"join","name":"ANNA"}' }, 422, 'name-taken', 'ANNA'],
])('%s is turned down, and changes nothing', async (_, request, status, code, words) => {
  const server = await served(...START);
  const before = [await viewAt(server), contentsOf(server.pub.data)];

  const answer = await postRaw(server, request);

  expect([answer.status, answer.body]).toEqual([status, { error: { code, message: expect.stringContaining(words) } }]);
  expect([await viewAt(server), contentsOf(server.pub.data)]).toEqual(before);
});

test('a body of exactly 64 KiB is read, in one piece or in chunks', async () => {
  const server = await served(...START);
  expect((await postRaw(server, { body: COCKED.padEnd(LIMIT) })).status).toBe(200);
  expect((await postRaw(server, { chunks: [COCKED, ' '.repeat(LIMIT - COCKED.length)] })).status).toBe(200);
});

test('a refusal is in the words of the game at that table', async () => {
  const server = await served('new knoble Anna Ben', 'Anna starts', '543');
  const { body } = await post(server, '641 in 1');
  expect(body.error).toEqual({ code: 'must-beat', message: expect.stringContaining('Run 543') });
});

test('a caller who hangs up in mid-command scores nothing, and is no fault of ours', async () => {
  const server = await served(...START);
  const logged = vi.spyOn(console, 'error');
  onTestFinished(() => logged.mockRestore());
  const headers = { ...AS_JSON, 'Content-Length': 100, Expect: '100-continue' };
  const request = http.request(`${server.address}api/tables/1/commands`, { method: 'POST', headers });

  await once(request, 'continue');
  request.write(COCKED, () => request.destroy());
  await once(request, 'error');

  expect(await viewAt(server)).toMatchObject({ rev: 2 });
  expect(logged).not.toHaveBeenCalled();
});
