import { USUAL_PORT } from '../../protocol/limits';
import { terminal } from '../../text/terminal';
import { codeOf, UserError } from '../files/errors';
import type { Host } from '../host/host';
import { OWN_DOOR, type Door } from './door';
import { listen, portFault, type Listener } from './listener';
import { shareWhileWanted } from './network';

export interface ServerOptions {
  readonly port?: number;
  /** The one address to share on, in place of all that this PC has. */
  readonly lanAddress?: string;
  /** Told the address on this PC, before any on the network is opened. */
  readonly announce?: (address: string) => void;
}

/** Listens on `port`. Without one, tries the usual port and then a free one. */
async function listenHere(host: Host, pages: string, port?: number): Promise<Listener> {
  try {
    return await listen(host, pages, OWN_DOOR, port ?? USUAL_PORT);
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE' && port === undefined) return listenHere(host, pages, 0);
    throw new UserError(terminal.portRefused(port ?? USUAL_PORT, portFault(error)));
  }
}

/** Serves this PC and, on the same port while sharing is on, the network. */
export async function startServer(host: Host, pages: string, options: ServerOptions = {}): Promise<Listener> {
  const own = await listenHere(host, pages, options.port);
  options.announce?.(own.address);
  const listenAt = (door: Door): Promise<Listener> => listen(host, pages, door, own.port);
  const stopSharing = await shareWhileWanted(host, listenAt, own.port, options.lanAddress);
  return { ...own, close: () => stopSharing().then(own.close) };
}
