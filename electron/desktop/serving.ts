import { terminal } from '../../text/terminal';
import { causeOf } from '../files/errors';
import type { Host } from '../host/host';
import { Queue } from '../host/queue';
import type { Listener } from '../server/listener';
import type { ServerOptions } from '../server/server';

/** The desktop has a port open only with `--port`, or while sharing is on. A port named at the start must open. */
export async function serveWhileWanted(host: Host, pages: string, options: ServerOptions): Promise<void> {
  const announce = (address: string): void => console.log(terminal.address(address));
  const turns = new Queue();
  let server: Listener | null = null;

  const follow = async (): Promise<void> => {
    if (host.sharing.on || options.port !== undefined) {
      // Loaded lazily for a faster start: most desktops never open a port.
      const { startServer } = await import('../server/server');
      server ??= await startServer(host, pages, { ...options, announce });
    } else if (server) {
      await server.close();
      server = null;
      host.sharing.report([], []);
    }
  };

  await turns.run(follow);
  host.broadcast.listen(({ kind }) => {
    if (kind === 'sharing') turns.run(follow).catch((error: unknown) => host.sharing.report([], [causeOf(error)]));
  });
}
