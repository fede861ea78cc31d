import { expect, test } from 'vitest';
import { restore } from '../../../../electron/host/backup/restore';
import { post } from '../../client';
import { contentsOf } from '../../folder';
import { DONE, saved, textsIn } from '../backup/files';
import { bearing, connect, ELSEWHERE, pair, shared, stoppedClock } from './shared';

const PAIRED = { token: expect.any(String) };
const WRONG = { code: 'forbidden', why: 'wrong-code' };

test('a code works once, however it is typed, even for two phones at once', async () => {
  const server = await shared();
  const code = server.invite().toLowerCase().replace(/.{4}/, '$& - ');
  const phones = [await connect(server), await connect(server, ELSEWHERE)];
  const answers = await Promise.all(phones.map(({ call }) => call('pair', { invitation: code })));
  expect(answers).toEqual(expect.arrayContaining([PAIRED, WRONG]));
  expect(server.hall.call('sharing')).toMatchObject({ devices: [{ kind: 'phone', table: 1 }], invitations: [] });
});

test('a code ends after five minutes, or with the table’s next one', async () => {
  const server = await shared();
  const wait = stoppedClock();
  const { call } = await connect(server);
  const [replaced, prompt, late] = [server.invite(1), server.invite(1), server.invite(2)];
  wait(299);
  expect([await call('pair', { invitation: replaced }), await call('pair', { invitation: prompt })]).toEqual([
    WRONG,
    PAIRED,
  ]);
  wait(1);
  expect(await call('pair', { invitation: late })).toEqual(WRONG);
});

test('wrong codes make their address wait ever longer, on any connection, and nobody else', async () => {
  const server = await shared();
  const wait = stoppedClock();
  const tried = async (code, from) => (await connect(server, from)).call('pair', { invitation: code });
  const code = server.invite();
  for (let tries = 0; tries < 3; tries++) expect(await tried('WRONG')).toEqual(WRONG);
  expect(await tried(code)).toMatchObject({ why: 'slow-down', seconds: 5 });
  expect(await tried(server.invite(2), ELSEWHERE)).toEqual(PAIRED);
  wait(5);
  expect([await tried('WRONG'), await tried(code)]).toMatchObject([WRONG, { why: 'slow-down', seconds: 10 }]);
  wait(10);
  expect(await tried(code)).toEqual(PAIRED);
});

test('wrong tokens count on both transports together, and hold up no right one', async () => {
  const server = await shared();
  stoppedClock();
  const { call } = await connect(server);
  for (let tries = 0; tries < 3; tries++) await post(server, 'cocked', bearing('wrong'));
  expect((await call('identify', { token: 'wrong' })).why).toBe('slow-down');
  expect((await post(server, 'cocked', bearing('wrong'))).body.error.message).toMatch(/again in 5 seconds/);
  expect((await post(server, 'cocked', bearing(await pair(server)))).status).toBe(200);
});

test('the organiser sees which devices are connected', async () => {
  const server = await shared();
  const connected = () => server.hall.call('sharing').devices.map((device) => device.connected);
  const [token, phone] = [await pair(server), await connect(server)];
  await pair(server, 2);
  await phone.call('identify', { token });
  expect(connected()).toEqual([true, false]);
  phone.socket.close();
  await expect.poll(connected).toEqual([false, false]);
});

test('a token is in no file, its hash is in no backup, and a restore does not bring a revoked device back', async () => {
  const server = await shared();
  const { host } = server.hall;
  const [gone, kept] = [await pair(server), await pair(server)];
  const backup = await saved(server.hall);
  expect(JSON.stringify(contentsOf(server.hall.data))).not.toContain(kept);
  expect(JSON.stringify(await textsIn(backup))).not.toContain(host.settings.current.devices[1].hash);

  server.hall.call('revoke', { number: 1 });
  expect(await restore(host, backup)).toEqual(DONE);
  const status = async (token) => (await post(server, 'cocked', bearing(token))).status;
  expect([await status(gone), await status(kept)]).toEqual([403, 200]);
});
