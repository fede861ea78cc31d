import type { NetworkInterfaceInfo } from 'node:os';
import type { Adapter } from '../../protocol/sharing';

const VIRTUAL_NAMES = [
  // Virtual machines and containers
  /vethernet|hyper-v|wsl|virtual|vmware|docker/i,
  /^(vbox|vmnet|vnic|virbr|veth|br-|bridge\d|lx[cd]|podman|cni)/i,
  // VPNs
  /vpn|tailscale|zerotier|wireguard|hamachi|nordlynx/i,
  /^(u?tun|tap|wg|zt|ppp|ipsec)/i,
];

/** Windows adapter names say little, so match Hyper-V, VirtualBox, VMware, Parallels, Docker, TAP and tunnels. */
const VIRTUAL_MAC = /^(00:15:5d|0[8a]:00:27|00:50:56|00:1c:42|02:42|00:ff|00:00:00)/i;

/** Higher if phones are less likely to reach the address. Each sign outweighs all later ones. */
function doubt(name: string, { address, mac }: NetworkInterfaceInfo): number {
  const signs = [
    // Self-assigned, so there is no router.
    address.startsWith('169.254.'),
    VIRTUAL_MAC.test(mac) || VIRTUAL_NAMES.some((pattern) => pattern.test(name)),
    // On a real network, .1 is usually the router.
    address.endsWith('.1'),
    !address.startsWith('192.168.'),
  ];
  return signs.reduce((sum, sign) => 2 * sum + Number(sign), 0);
}

/** This PC's IPv4 addresses on networks, from what `os.networkInterfaces` gives. */
export function likeliestFirst(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) => all.map((info) => ({ name, info })))
    .filter(({ info }) => info.family === 'IPv4' && !info.internal)
    .sort((a, b) => doubt(a.name, a.info) - doubt(b.name, b.info))
    .map(({ name, info }) => ({ name, ip: info.address }))
    .filter(({ ip }, at, all) => at === all.findIndex((other) => other.ip === ip));
}
