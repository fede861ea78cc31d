import { expect, test } from 'vitest';
import { commandOf } from '../../../engine/notation';
import { post } from '../../client';
import { bearing, connect, ELSEWHERE, pair, shared, stoppedClock } from '../sharing/shared';
import { lockKiosk, PIN } from './locked';

const ABANDON = commandOf('new knoble Dirk Esi');

/** A locked kiosk, with a phone and a script at two addresses. Each gives the word on a try of a PIN. */
async function lockedAndShared() {
  const server = await shared();
  const tokens = [await pair(server), await pair(server)];
  const screen = lockKiosk(server.hall);
  const { call } = await connect(server, ELSEWHERE);
  await call('identify', { token: tokens[0] });
  const headers = (pin) => ({ ...bearing(tokens[1]).headers, 'Knobel-Pin': pin });
  return {
    wait: stoppedClock(),
    pc: (pin) => screen.call('unlock', { pin }).why,
    phone: async (pin) => (await call('command', { table: 1, command: ABANDON, pin })).why,
    script: async (pin) => (await post(server, ABANDON, { headers: headers(pin) })).body.error?.message,
  };
}

test('wrong PINs from the network make every device on it wait, and never the PC', async () => {
  const { pc, phone, script } = await lockedAndShared();
  await phone('1');
  await script('2');
  await phone('3');
  expect([await phone(PIN), await script(PIN)]).toEqual(['slow-down', expect.stringContaining('5 seconds')]);
  expect(pc(PIN)).toBeUndefined();
});

test('the network has ten wrong tries, and no more until the PIN is given at the PC', async () => {
  const { pc, phone, wait } = await lockedAndShared();
  const tries = [];
  for (const pin of [...'0123456789', PIN]) {
    tries.push(await phone(pin));
    wait(300);
  }
  expect(tries).toEqual([...Array(10).fill('wrong-pin'), 'pin-at-pc']);
  pc(PIN);
  expect(await phone(PIN)).toBeUndefined();
});
