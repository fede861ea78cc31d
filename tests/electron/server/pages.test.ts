import { expect, test } from 'vitest';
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
