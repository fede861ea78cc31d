import { once } from 'node:events';
import { createServer } from 'node:net';

/** The tests of sharing take these for the pub's network. */
const ADDRESSES = ['127.0.0.2', '127.0.0.3'];

/** macOS has only 127.0.0.1 until it is given more, and the tests' own errors would not say so. */
export async function warnOfMissingAddresses(): Promise<void> {
  for (const address of ADDRESSES) {
    const server = createServer().listen(0, address);
    await once(server, 'listening').then(
      () => server.close(),
      () => console.error(`The tests of sharing need ${address}. On macOS: sudo ifconfig lo0 alias ${address} up`),
    );
  }
}
