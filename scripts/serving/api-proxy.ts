import type { ClientRequest, IncomingMessage } from 'node:http';
import type { ProxyOptions } from 'vite';

/** Rewrites Origin and Host only for our dev pages. `changeOrigin` and `rewriteWsOrigin` would let any site in. */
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
