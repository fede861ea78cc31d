import { expect, test } from 'vitest';
import { ask, post, postRaw, viewAt } from '../client';
import { contentsOf } from '../folder';
import { linesOf, START } from '../pub';
import { served } from './served';

test('a command is answered with the view and its events, and is on disk by then', async () => {
  const server = await served(...START, '115', '641');

  const { status, body } = await post(server, '641');

  expect(status).toBe(200);
  expect(body).toEqual({ table: await viewAt(server), events: [{ type: 'paid', seat: 3, deckels: 5 }] });
  expect(body.table).toMatchObject({ rev: 5, rules: 'namibia', phase: 'round', stage: 1, bank: 12, toPlay: 3 });
  expect(body.table.players[2]).toMatchObject({
    name: 'Cleo',
    deckels: 5,
    legs: 0,
    playing: true,
    hand: null,
    owes: [],
  });
  expect(linesOf(server.pub.journal(1)).at(-1).rev).toBe(5);
});

test('an unused table is idle, and looking at it stores nothing', async () => {
  const server = await served();
  const { body, headers } = await ask(server, '/api/tables/200');
  expect(body).toMatchObject({ rev: 0, phase: 'idle' });
  expect(headers['cache-control']).toBe('no-store');
  expect(contentsOf(server.pub.data)).toEqual({});
});

test('each table has a game and a rev of its own', async () => {
  const server = await served(...START);
  await post(server, 'new knoble Dirk Eva', { table: 200 });
  expect(await viewAt(server, 1)).toMatchObject({ rev: 2, rules: 'namibia' });
  expect(await viewAt(server, 200)).toMatchObject({ rev: 1, rules: 'knoble' });
});

test.each(['0', '201', '01', '-1', '1.5', 'one', '9'.repeat(30)])('there is no table %s', async (table) => {
  const server = await served();
  const error = { code: 'not-found', message: expect.stringContaining('1 to 200') };
  expect(await ask(server, `/api/tables/${table}`)).toMatchObject({ status: 404, body: { error } });
  expect(await post(server, START[0], { table })).toMatchObject({ status: 404, body: { error } });
});

test('of callers who send the same rev at once, one is heard', async () => {
  const server = await served(...START);
  const answers = await Promise.all([1, 2, 3].map(() => post(server, { type: 'cocked', rev: 2 })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
});

test('a client that offers HTTP/2, as Java’s does, is answered in HTTP/1.1', async () => {
  const server = await served(...START);
  const headers = { Connection: 'Upgrade, HTTP2-Settings', Upgrade: 'h2c', 'HTTP2-Settings': 'AAMAAABk' };
  expect(await post(server, '641', { headers })).toMatchObject({ status: 200 });
  expect(await ask(server, '/api/tables/1', { headers })).toMatchObject({ status: 200, body: { rev: 3 } });
});

test.each(['utf8', 'latin1'])('a name sent in %s arrives whole', async (encoding) => {
  const body = Buffer.from('{"type":"join","name":"Jürgen"}', encoding);
  const answer = await postRaw(await served(...START), { body, headers: { 'Content-Type': 'application/json; x=y' } });
  expect(answer.body.table.players[3].name).toBe('Jürgen');
});
