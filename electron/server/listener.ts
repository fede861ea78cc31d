import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { causes } from '../../text/causes';
import { logLines } from '../../text/log-lines';
import { causeOf, codeOf } from '../files/errors';
import type { SessionHost } from '../host/session';
import type { Door, Limits } from './door';
import { routes, type RoutesHost } from './routes';
import { acceptSockets } from './sockets';
import { PlainUnlessWebSocket } from './upgrade';

/** For a whole request to arrive, so that half-sent ones can't use up the connections. */
const REQUEST_MS = 20_000;

export interface Listener {
  readonly address: string;
  readonly port: number;
  readonly close: () => Promise<void>;
}

/** Why a port could not be opened, to follow a colon. */
export function portFault(error: unknown): string {
  if (codeOf(error) === 'EADDRNOTAVAIL') return causes.noSuchAddress;
  return codeOf(error) === 'EADDRINUSE' ? causes.portInUse : causeOf(error);
}

function capConnections(server: Server, { connections, connectionsEach, stalledMs }: Limits): void {
  const open = new Map<string | undefined, number>();
  server.maxConnections = connections;
  server.timeout = stalledMs;
  server.on('connection', (socket: Socket) => {
    const from = socket.remoteAddress;
    const count = (change: number): void => void open.set(from, (open.get(from) ?? 0) + change);
    count(1);
    socket.once('close', () => count(-1));
    if ((open.get(from) ?? 0) > connectionsEach) socket.destroy();
  });
}

/** HTTP and WebSocket behind one door. Throws the operating system's error if the port can't be opened. */
export async function listen(
  host: RoutesHost & SessionHost,
  pages: string,
  door: Door,
  wanted: number,
): Promise<Listener> {
  const respond = getRequestListener(routes(host, pages, door).fetch);
  const server = createServer(
    { IncomingMessage: PlainUnlessWebSocket, requestTimeout: REQUEST_MS },
    (request, response) => void respond(request, response),
  );
  capConnections(server, door.limits);
  const dropSockets = acceptSockets(server, host, door);
  await once(server.listen(wanted, door.address), 'listening');
  server.on('error', (error) => console.warn(logLines.notAccepted(causeOf(error))));
  const { port } = server.address() as AddressInfo;
  return {
    address: `http://${door.address}:${port}/`,
    port,
    close: async () => {
      // First, so that a screen that is dropped can't come straight back in.
      server.close();
      dropSockets();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
