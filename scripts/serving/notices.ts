import { hostname } from 'node:os';
import { hasDisplay, type NoDesktop } from '../desktop/binary';

export function announceFallback({ problem }: NoDesktop): void {
  console.error(`${problem}, so Knobel is served for a browser instead.`);
}

/** With no display here the browser is on another machine, from which a loopback address is out of reach. */
export function offerTunnel({ port }: URL): void {
  if (hasDisplay()) return;
  const { USER, USERNAME, SSH_CONNECTION } = process.env;
  const user = USER ?? USERNAME;
  // The address this login came in on is known to work, while the machine's name may not resolve.
  const machine = SSH_CONNECTION?.split(' ')[2] ?? hostname();
  console.log(`From another machine, first run: ssh -L ${port}:127.0.0.1:${port} ${user ? `${user}@` : ''}${machine}`);
}
