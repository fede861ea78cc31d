import type { ClientRequest, IncomingMessage } from 'node:http';
import type { ProxyOptions } from 'vite';

/**
 * Sends a dev page's calls on to the host, under the host's own name. Any other site's Origin or Host is left as it
 * came, for the host to refuse: Vite's `changeOrigin` and `rewriteWsOrigin` would vouch for them all.
 */
export function apiProxy(host: URL): ProxyOptions {
  function vouchForOwnPages(outgoing: ClientRequest, { headers, socket }: IncomingMessage): void {
    const ownNames = ['127.0.0.1', 'localhost'].map((name) => `${name}:${String(socket.localPort)}`);
    if (ownNames.some((name) => headers.host === name)) outgoing.setHeader('host', host.host);
    if (ownNames.some((name) => headers.origin === `http://${name}`)) outgoing.setHeader('origin', host.origin);
  }

  return {
    target: host.origin,
    ws: true,
    configure(proxy) {
      proxy.on('proxyReq', vouchForOwnPages);
      proxy.on('proxyReqWs', vouchForOwnPages);
    },
  };
}
