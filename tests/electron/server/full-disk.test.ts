import fs from 'node:fs';
import { expect, test } from 'vitest';
import { crowd, newGame } from '../../engine/notation';
import { serving } from '../cli';
import { post, viewAt } from '../client';
import { contentsOf } from '../folder';
import { Pub, START } from '../pub';

// The shell counts in blocks of 512 bytes. A write that crosses the limit is cut short there, as on a full disk.
const limitedTo = (bytes) => ({ under: ['sh', '-c', `ulimit -f ${bytes / 512} && exec "$@"`, 'sh'] });
const NOT_SAVED = { status: 507, body: { error: { code: 'not-saved', message: expect.stringMatching(/^Not saved/) } } };
// Windows has no limit on a file's size to stand in for a full disk.
const onUnix = test.skipIf(process.platform === 'win32');

onUnix('a line that the disk cuts short is not scored, leaves no trace, and play goes on', async () => {
  const pub = new Pub().play(...START);
  const { view } = pub;
  pub.stop();
  const before = contentsOf(pub.data);
  const limit = Math.ceil((fs.statSync(pub.journal(1)).size + 200) / 512) * 512;
  const server = await serving(['--data', pub.data], limitedTo(limit));

  // JSON spells each of these characters with six, so this line is far longer than the room that is left.
  const tooLong = { type: 'hand', dice: [6, 4, 1], id: '\u0001'.repeat(200) };
  expect(await post(server, tooLong)).toMatchObject(NOT_SAVED);
  expect(await viewAt(server)).toEqual(view);
  expect(contentsOf(pub.data)).toEqual(before);

  expect(await post(server, tooLong)).toMatchObject(NOT_SAVED);
  const { body } = await post(server, '115');
  expect(body.table).toMatchObject({ rev: 3, toPlay: 2 });
  await server.stop();
  expect(pub.restart().view).toEqual(body.table);
  expect(pub.notices).toEqual([]);
});

onUnix('a game that can’t be stored does not start, for want of room for its journal or for its players', async () => {
  const pub = new Pub().play(...START);
  const { view } = pub;
  pub.stop();
  const before = contentsOf(pub.data);
  const server = await serving(['--data', pub.data], limitedTo(512));

  expect(await post(server, 'new knoble Anna Ben Cleo')).toMatchObject(NOT_SAVED);
  expect(await post(server, newGame('namibia', ...crowd(12)))).toMatchObject(NOT_SAVED);

  expect(await viewAt(server)).toEqual(view);
  await server.stop();
  expect(contentsOf(pub.data)).toEqual(before);
});
