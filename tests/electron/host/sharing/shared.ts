import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { networkDoor } from '../../../../electron/server/door';
import { listen } from '../../../../electron/server/listener';
import { dial, post } from '../../client';
import { freshFolder } from '../../folder';
import { START } from '../../pub';
import { Hall, quietly } from '../tournament/hall';

/** Loopback stands in for the network, and each further address for another device. */
export const LAN = '127.0.0.2';
export const ELSEWHERE = { localAddress: '127.0.0.3' };

/** A game at tables 1 and 2, behind the network's door. `limits` replaces some of that door's. */
export async function shared(limits = {}) {
  const warned = quietly();
  const hall = new Hall().play(...START).playAt(2, ...START);
  const pages = freshFolder();
  fs.writeFileSync(path.join(pages, 'index.html'), '');
  const door = networkDoor(LAN);
  const { address, port, close } = await listen(
    hall.host,
    pages,
    { ...door, limits: { ...door.limits, ...limits } },
    0,
  );
  onTestFinished(close);
  const invite = (table = 1) => hall.call('invite', { table }).invitation.code;
  return { hall, address, port, pages, invite, warned };
}

/** A screen that stays until the test ends. `heard` holds all that it was sent. */
export async function connect({ address }, options) {
  const heard = [];
  const line = await dial(address, (message) => heard.push(message), options);
  onTestFinished(() => line.socket.terminate());
  return { ...line, heard };
}

/** The status of a WebSocket's handshake. */
export function handshake({ address }, options = {}) {
  const socket = new WebSocket(`${address}api/link`, options);
  const refused = once(socket, 'unexpected-response').then(([, response]) => response.resume().statusCode);
  return Promise.race([refused, once(socket, 'open').then(() => 101)]);
}

/** Pairs as a phone does, and gives the token. */
export async function pair(server, table = 1) {
  const { call } = await connect(server);
  return (await call('pair', { invitation: server.invite(table) })).token;
}

export const bearing = (token) => ({ headers: token ? { Authorization: `Bearer ${token}` } : {} });

/** Each gives a device's way to send a command to table 1, for its answer or the code of its failure. */
export const TRANSPORTS = {
  HTTP: (server, token) => async (command) => {
    const { body } = await post(server, command, bearing(token));
    return body.error ?? body;
  },
  WebSocket: async (server, token) => {
    const { call } = await connect(server);
    if (token) await call('identify', { token });
    return (command) => call('command', { table: 1, command });
  },
};

/** Stops the host's clock until the test ends, and returns the way to move it on. */
export function stoppedClock() {
  let now = Math.round(performance.now());
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  return (seconds) => (now += seconds * 1000);
}
