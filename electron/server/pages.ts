import path from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { SHOWS } from '../../protocol/shows';
import { readFileAsync } from '../files/disk';
import { codeOf } from '../files/errors';

const PAGES = ['/', '/score', '/tv', '/overlay', ...SHOWS.map((show) => `/${show}`)];
const ASSET = /^\/assets\/\w[\w.-]*$/;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "style-src 'self'",
  "img-src 'self' blob:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** A name or an IPv4 address, and a port: nothing that could widen a policy or end a header. */
const PLAIN_HOST = /^[a-z\d-]+(\.[a-z\d-]+)*(:\d{1,5})?$/i;

/** Safari before 15.4 doesn't count the page's own WebSocket as 'self', so it is named. */
function policyFor(isAsset: boolean, host = ''): string {
  // A worker has the policy of its script, and the camera's compiles WebAssembly.
  const scripts = `script-src 'self'${isAsset ? " 'wasm-unsafe-eval'" : ''}`;
  return `${CONTENT_SECURITY_POLICY}; ${scripts}; connect-src 'self'${PLAIN_HOST.test(host) ? ` ws://${host}` : ''}`;
}

export function isPage(pathname: string): boolean {
  return PAGES.includes(pathname);
}

async function read(file: string): Promise<Buffer | null> {
  try {
    return await readFileAsync(file);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return null;
    throw error;
  }
}

/** A built page or asset, or null if there is none. `host` is a browser's `Host` header, already checked. */
export async function pageAt(root: string, pathname: string, host?: string): Promise<Response | null> {
  const isAsset = ASSET.test(pathname);
  if (!isAsset && !isPage(pathname)) return null;
  const file = path.join(root, isAsset ? pathname : 'index.html');
  const body = await read(file);
  const headers = {
    'Content-Type': getMimeType(file) ?? 'application/octet-stream',
    'Content-Security-Policy': policyFor(isAsset, host),
    'X-Content-Type-Options': 'nosniff',
    // An asset's name holds a hash of its contents.
    'Cache-Control': isAsset ? 'max-age=31536000, immutable' : 'no-cache',
  };
  return body && new Response(new Uint8Array(body), { headers });
}
