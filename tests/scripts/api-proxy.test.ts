import { once } from 'node:events';
import { createServer, get, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createServer as createVite } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { apiProxy } from '../../scripts/serving/api-proxy';
import { folderWith } from './checkout';

const calls = { 'a request': {}, 'a WebSocket': { connection: 'upgrade', upgrade: 'websocket' } };

async function proxiedHost() {
  let seen: IncomingHttpHeaders = {};
  const server = createServer((request, response) => {
    seen = request.headers;
    response.end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const vite = await createVite({
    root: folderWith({}),
    configFile: false,
    server: { host: '127.0.0.1', port: 0, proxy: { '/api/': apiProxy(host) } },
  });
  await vite.listen();
  onTestFinished(async () => {
    await vite.close();
    server.close();
  });

  const pages = new URL(vite.resolvedUrls?.local[0] ?? '');
  async function headersSeenFor(headers: Record<string, string>) {
    await once(get(new URL('/api/link', pages), { headers, agent: false }), 'response');
    return seen;
  }
  return { host, pages, headersSeenFor };
}

test.each(Object.entries(calls))("%s is given the host's name only if it is from a dev page", async (_, headers) => {
  const { host, pages, headersSeenFor } = await proxiedHost();

  const own = await headersSeenFor({ ...headers, origin: pages.origin });
  expect(own).toMatchObject({ host: host.host, origin: host.origin });
  const foreign = await headersSeenFor({ ...headers, origin: 'http://other.example' });
  expect(foreign.origin).toBe('http://other.example');
});

test("a WebSocket under another site's name keeps that name", async () => {
  const { pages, headersSeenFor } = await proxiedHost();
  const site = { host: `other.example:${pages.port}`, origin: `http://other.example:${pages.port}` };

  expect(await headersSeenFor({ ...calls['a WebSocket'], ...site })).toMatchObject(site);
});
