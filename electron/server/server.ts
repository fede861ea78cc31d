import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { causeOf, codeOf, Explained } from '../files/errors';
import type { Host } from '../host/host';
import { routes } from './routes';
import { acceptSockets } from './sockets';
import { PlainUnlessWebSocket } from './upgrade';

export const USUAL_PORT = 6330;

export interface Serving {
  readonly address: string;
  readonly close: () => Promise<void>;
}

/** Without a port of the caller's choosing: the usual one, or a free one if that is busy. */
async function listen(server: Server, port?: number): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, '127.0.0.1'), 'listening');
  } catch (error) {
    const busy = codeOf(error) === 'EADDRINUSE';
    if (busy && port === undefined) return listen(server, 0);
    const cause = busy ? 'another program is using it' : causeOf(error);
    throw new Explained(
      `Port ${port ?? USUAL_PORT} can’t be opened: ${cause}. Pick another with --port, or 0 for any.`,
    );
  }
}

export async function startServer(host: Host, pages: string, port?: number): Promise<Serving> {
  const respond = getRequestListener(routes(host, pages).fetch);
  const server = createServer(
    { IncomingMessage: PlainUnlessWebSocket },
    (request, response) => void respond(request, response),
  );
  const dropSockets = acceptSockets(server, host);
  await listen(server, port);
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: async () => {
      dropSockets();
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
