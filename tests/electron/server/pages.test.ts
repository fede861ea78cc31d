import { expect, test } from 'vitest';
import { pageAt } from '../../../electron/server/pages';
import { ask } from '../client';
import { PAGE, served } from './served';

test.each(['/', '/board', '/board?table=2'])('%s is the page, and may load only what is ours', async (path) => {
  const { status, headers, body } = await ask(await served(), path);
  expect([status, body]).toEqual([200, PAGE]);
  expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'cache-control': 'no-cache' });

  const policy = Object.fromEntries(headers['content-security-policy'].split('; ').map((rule) => rule.split(/ (.*)/)));
  expect(policy).toMatchObject({ 'default-src': "'none'", 'script-src': "'self'", 'frame-ancestors': "'none'" });
  expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|https?:/);
});

test.each([
  ['192.168.0.10:6330', "'self' ws://192.168.0.10:6330"],
  ['bar-pc.local', "'self' ws://bar-pc.local"],
  [undefined, "'self'"],
  ['[::1]:6330', "'self'"],
  ['*', "'self'"],
  ['pc; script-src *', "'self'"],
  ['pc:1 other', "'self'"],
])('asked for at %s, the page may connect to %s', async (host, sources) => {
  const { headers } = await pageAt('out/renderer', '/', host);
  expect(headers.get('Content-Security-Policy').split('connect-src ')[1]).toBe(sources);
});

test('a page’s own WebSocket is named, for early iOS 15', async () => {
  const server = await served();
  const { headers } = await ask(server, '/score');
  expect(headers['content-security-policy']).toContain(`connect-src 'self' ws://127.0.0.1:${server.port}`);
});

test('an asset has its type, and may be cached', async () => {
  const { headers } = await ask(await served(), '/assets/app-1a2b.js');
  expect(headers['content-type']).toMatch(/^text\/javascript/);
  expect(headers['cache-control']).toContain('immutable');
});

test.each(['/private.txt', '/assets/../private.txt', '/assets/..%2Fprivate.txt', '/assets/', '/assets/gone.js'])(
  'nothing is served at %s',
  async (path) => {
    expect(await ask(await served(), path)).toMatchObject({ status: 404, body: { error: { code: 'not-found' } } });
  },
);
