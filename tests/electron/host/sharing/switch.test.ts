import { once } from 'node:events';
import { expect, test } from 'vitest';
import { knobel, serving } from '../../cli';
import { ask, post } from '../../client';
import { freshFolder } from '../../folder';
import { bearing, connect, LAN } from './shared';

const lanOf = ({ address }) => ({ address: address.replace('127.0.0.1', LAN) });
const reached = (server) =>
  ask(server, '/api/tables/1').then(
    ({ status }) => status,
    ({ code }) => code,
  );

test('sharing is off until it is switched on, and switching it off drops the watchers', async () => {
  const own = await serving(['--lan-address', LAN]);
  const { call } = await connect(own);
  expect(await reached(lanOf(own))).toBe('ECONNREFUSED');

  await call('setMachine', { sharing: true });
  expect(await own.printed(/On the network: .*/)).toBe(`On the network: ${lanOf(own).address}`);
  const watcher = await connect(lanOf(own));
  expect((await watcher.call('watch', { table: 1 })).role).toEqual({ kind: 'watcher' });

  await Promise.all([once(watcher.socket, 'close'), call('setMachine', { sharing: false })]);
  expect([await reached(lanOf(own)), await reached(own)]).toEqual(['ECONNREFUSED', 200]);
});

test('with --lan, a token and its commands’ ids outlast a restart, and a code does not', async () => {
  const args = ['--lan', '--lan-address', LAN, '--data', freshFolder()];
  const started = async () => {
    const own = await serving(args);
    await own.printed(/On the network/);
    return own;
  };
  const command = { type: 'new-game', rules: 'namibia', players: ['Anna', 'Ben'], id: 'first' };
  const first = await started();
  const { call } = await connect(first);
  const [{ token }, { invitation }] = [await call('scriptToken', { table: 1 }), await call('invite', { table: 1 })];
  expect((await post(lanOf(first), command)).status).toBe(403);
  expect((await post(lanOf(first), command, bearing(token))).status).toBe(200);
  await first.stop('SIGKILL');

  const lan = lanOf(await started());
  expect((await post(lan, command, bearing(token))).body.table.rev).toBe(1);
  expect((await (await connect(lan)).call('pair', { invitation: invitation.code })).why).toBe('wrong-code');
});

test('--lan-address must be an address', async () => {
  expect(await knobel('serve', '--lan-address', 'wifi')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('one of this PC’s addresses'),
  });
});
