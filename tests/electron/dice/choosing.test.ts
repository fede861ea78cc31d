import { expect, test } from 'vitest';
import { describePorts, pathOf } from '../../../electron/dice/serial/ports';
import { page } from '../page';
import { Pub, START } from '../pub';
import { fakePorts, settle } from './wire';

test('likely ports come first, by their maker’s name', () => {
  const ports = describePorts([
    { path: 'COM1' },
    { path: 'COM2', vendorId: 'ffff', manufacturer: 'Till Co' },
    { path: 'COM10', vendorId: '1A86', manufacturer: 'wch.cn' },
    { path: 'COM9', vendorId: '2341', serialNumber: 'A1' },
  ]);
  expect(ports).toEqual([
    { path: 'COM9', maker: 'Arduino', serialNumber: 'A1', likely: true },
    { path: 'COM10', maker: 'CH340', serialNumber: null, likely: true },
    { path: 'COM2', maker: 'Till Co', serialNumber: null, likely: false },
    { path: 'COM1', maker: null, serialNumber: null, likely: false },
  ]);
});

test.each([
  ['where it was', { COM3: 'A1' }, 'COM3'],
  ['on another path', { COM3: 'B2', COM4: 'A1' }, 'COM4'],
  ['away, with a stranger on its path', { COM3: 'B2', COM4: null }, null],
  ['where it was, beside a twin', { COM2: 'A1', COM3: 'A1' }, 'COM3'],
  ['one of two twins that have moved', { COM4: 'A1', COM5: 'A1' }, null],
])('a device with a serial number is %s', (_, serials, found) => {
  const ports = Object.entries(serials).map(([path, serialNumber]) => ({ path, serialNumber }));
  expect(pathOf({ path: 'COM3', serialNumber: 'A1' }, ports)).toBe(found);
});

function venue() {
  const ports = fakePorts();
  const pub = new Pub();
  const choose = (table, choice) => page(pub).call('setDice', { table, choice });
  const feeds = () => Object.fromEntries(pub.host.dice.serial.map(({ table, choice }) => [table, choice.path]));
  const open = async () => (await settle(), ports.filter(({ stop }) => !stop.aborted).map(({ path }) => path));
  return { ports, pub, choose, feeds, open };
}

test('no port is opened until one is chosen, and a choice outlasts a restart', async () => {
  const { ports, pub, choose, open } = venue();
  pub.host.dice.start();
  expect(await open()).toEqual([]);

  const choice = { path: 'a', baud: 9600, serialNumber: 'A1', confirm: true };
  choose(2, choice);
  pub.restart().host.dice.start();
  expect(await open()).toEqual(['a']);
  expect(ports.at(-1)).toMatchObject(choice);

  choose(2, null);
  pub.restart().host.dice.start();
  expect(await open()).toEqual([]);
});

test('a port feeds the one table that chose it last', async () => {
  const { ports, pub, choose, open } = venue();
  pub.play(...START).playAt(2, ...START);
  choose(1, { path: 'a' });
  choose(2, { path: 'a' });
  expect(await open()).toEqual(['a']);
  expect(ports.at(-1).baud).toBe(115_200);
  await ports.at(-1).listener.received(Buffer.from('ROLL 6 4 2\n'));
  expect([pub.host.tables.view(1).rev, pub.host.tables.view(2).rev]).toEqual([2, 3]);
});

test('a port is reopened for a new baud rate, but not for waiting for Enter', async () => {
  const { ports, choose } = venue();
  for (const change of [{}, { confirm: true }, { baud: 9600 }]) {
    choose(1, { path: 'a', ...change });
    await settle();
  }
  expect(ports.map(({ baud }) => baud)).toEqual([115_200, 9600]);
});

test('--dice feeds table 1 for one run, at the baud rate stored for its port', () => {
  const { pub, choose, feeds } = venue();
  choose(1, { path: 'a' });
  choose(2, { path: 'b', baud: 9600 });
  pub.restart().host.dice.start('b');
  expect(feeds()).toEqual({ 1: 'b' });
  expect(pub.host.dice.at(1).choice.baud).toBe(9600);
  pub.restart().host.dice.start();
  expect(feeds()).toEqual({ 1: 'a', 2: 'b' });
});

test.each([
  [1, null, {}],
  [1, { path: 'b' }, { 1: 'b' }],
  [2, { path: 'b' }, { 1: 'a', 2: 'b' }],
  [2, { path: 'a' }, { 2: 'a' }],
])('under --dice a, giving table %i %j leaves %j', (table, choice, expected) => {
  const { pub, choose, feeds } = venue();
  pub.host.dice.start('a');
  choose(table, choice);
  expect(feeds()).toEqual(expected);
});

test.each([[{ path: ' ' }], [{ path: 'a\nb' }], [{ path: 'a', baud: 0 }], [{ path: 'a', baud: '9600' }]])(
  '%j is a bad choice',
  (choice) => {
    expect(venue().choose(1, choice).code).toBe('bad-command');
  },
);
