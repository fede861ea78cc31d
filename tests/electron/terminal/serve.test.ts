import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { knobel, serving } from '../cli';
import { ask, post, viewAt } from '../client';
import { contentsOf, freshFolder } from '../folder';
import { Pub, START } from '../pub';

const onUnix = test.skipIf(process.platform === 'win32');

test('it prints an address that has the pages and the tables, and keeps games in KNOBEL_DATA', async () => {
  const data = freshFolder();
  const server = await serving([], { env: { KNOBEL_DATA: data } });
  expect((await ask(server, '/board')).body).toMatch(/^<!doctype html>/i);
  await post(server, START[0]);
  await server.stop();
  expect(new Pub(data).view.rev).toBe(1);
});

test('what was confirmed survives a kill, and the lock does not', async () => {
  const data = freshFolder();
  const first = await serving(['--data', data]);
  await post(first, START[0]);
  const { body } = await post(first, { type: 'starter', seat: 2, id: 'once' });
  const locked = await knobel('serve', '--port', '0', '--data', data);
  expect(locked).toEqual({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringMatching(/^[^\n]*in use by another[^\n]*\n$/),
  });

  await first.stop('SIGKILL');

  const second = await serving(['--data', data]);
  expect(await post(second, { type: 'starter', seat: 2, id: 'once' })).toMatchObject({ status: 200, body });
});

test('a busy port is explained in one line, and can be had once it is free', async () => {
  const other = net.createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const port = String(other.address().port);

  const stderr = expect.stringMatching(new RegExp(`^Port ${port} .*another program.*--port.*\\n$`));
  expect(await knobel('serve', '--port', port)).toEqual({ exitCode: 1, stdout: '', stderr });

  await once(other.close(), 'close');
  expect((await serving(['--port', port])).address).toBe(`http://127.0.0.1:${port}/`);
});

onUnix.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s stops it cleanly, with a client still connected', async (signal) => {
  const server = await serving();
  await (await fetch(`${server.address}api/tables/1`)).json();
  expect(await server.stop(signal)).toMatchObject({ exitCode: 0, stderr: '' });
});

test('damage is reported in the terminal', async () => {
  const pub = new Pub().play(...START);
  pub.stop();
  fs.appendFileSync(pub.journal(1), 'rubbish\n');
  const { stderr } = await (await serving(['--data', pub.data])).stop();
  expect(stderr).toMatch(/table 1 was damaged at line 4.*000001\.jsonl\.damaged/);
});

onUnix('a demo plays in a folder of its own, and removes it', async () => {
  const [data, temporary] = [freshFolder(), freshFolder()];
  const server = await serving(['--demo', '--data', data], { env: { TMPDIR: temporary } });
  await server.printed(/Demo: [^]*Namibia rules: Anna/);
  expect((await viewAt(server)).phase).not.toBe('idle');
  expect(fs.readdirSync(temporary)).toHaveLength(1);

  await server.stop('SIGINT');

  expect([fs.readdirSync(temporary), contentsOf(data)]).toEqual([[], {}]);
});
