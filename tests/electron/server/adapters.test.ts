import { expect, test } from 'vitest';
import { likeliestFirst } from '../../../electron/server/adapters';

const REAL_MAC = '3c:52:82:10:20:30';
const at = (address, mac = REAL_MAC) => ({ address, mac, family: 'IPv4', internal: false });

test.each([
  ['vEthernet (WSL)', '192.168.80.7'],
  ['VirtualBox Host-Only Network', '192.168.56.7'],
  ['Ethernet 2', '192.168.56.7', '0a:00:27:00:00:0c'],
  ['VMware Network Adapter VMnet8', '192.168.174.7'],
  ['docker0', '172.17.0.7'],
  ['br-5f1c2a', '192.168.16.7'],
  ['virbr0', '192.168.122.7'],
  ['utun3', '192.168.200.7'],
  ['Tailscale', '100.101.5.7'],
  ['Office', '192.168.9.7', '00:00:00:00:00:00'],
  ['Local Area Connection* 2', '192.168.137.1'],
  ['Ethernet', '169.254.3.7'],
])('%s at %s comes after the Wi-Fi', (name, ip, mac) => {
  expect(likeliestFirst({ [name]: [at(ip, mac)], WLAN: [at('10.0.0.23')] })).toEqual([
    { name: 'WLAN', ip: '10.0.0.23' },
    { name, ip },
  ]);
});

test('where Hyper-V has taken over the real adapter, that is the one', () => {
  const adapters = likeliestFirst({
    Ethernet: [at('169.254.3.7')],
    'vEthernet (Default Switch)': [at('192.168.80.1', '00:15:5d:01:02:03')],
    'vEthernet (External)': [at('10.0.0.23')],
  });
  expect(adapters.map(({ ip }) => ip)).toEqual(['10.0.0.23', '192.168.80.1', '169.254.3.7']);
});

test('loopback, IPv6 and a repeated address are left out', () => {
  const adapters = likeliestFirst({
    lo: [{ ...at('127.0.0.1'), internal: true }],
    eth0: [{ ...at('fe80::1'), family: 'IPv6' }, at('10.0.0.23')],
    eth1: [at('10.0.0.23')],
  });
  expect(adapters).toEqual([{ name: 'eth0', ip: '10.0.0.23' }]);
});
