import type { IncomingHttpHeaders } from 'node:http';
import type { Failure } from '../host/failure';

const LOOPBACK = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::(\d+))?$/i;

/**
 * Turns away other sites' pages (by `Origin`) and names that someone has pointed at this machine (by `Host`).
 * Any port is ours, since an SSH tunnel may change it, but a page must come from the port that it calls.
 */
export function foreign({ host = '', origin }: IncomingHttpHeaders): Failure | null {
  const called = LOOPBACK.exec(host);
  if (!called) return { code: 'forbidden', why: 'host' };
  if (origin === undefined) return null;
  const from = origin.startsWith('http://') ? LOOPBACK.exec(origin.slice('http://'.length)) : null;
  return from && from[1] === called[1] ? null : { code: 'forbidden', why: 'origin' };
}
