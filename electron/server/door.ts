import type { IncomingMessage } from 'node:http';
import { hostname } from 'node:os';
import { isFailure, type Failure } from '../../protocol/failure';
import { OPERATOR, WATCHER, type Role } from '../../protocol/roles';
import type { Pairing } from '../host/sharing/pairing';
import { MAX_BODY_BYTES } from './errors';
import { RateLimiter } from './rate-limiter';

/** One address that the server listens on, and the terms on which it lets callers in. */
export interface Door {
  readonly address: string;
  readonly role: Role;
  /** Why this request is refused, or null. */
  readonly refusal: (request: IncomingMessage) => Failure | null;
  /** Whether a caller may send one more message now. */
  readonly withinRate: (from: string) => boolean;
  readonly limits: Limits;
}

export interface Limits {
  readonly messageBytes: number;
  /** How much may wait for a screen that is not reading. */
  readonly unreadBytes: number;
  readonly connections: number;
  readonly connectionsEach: number;
  /** How long an HTTP connection may be idle; 0 means no limit. */
  readonly stalledMs: number;
}

const MEGABYTE = 1024 * 1024;
const LOOPBACK = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::(\d+))?$/i;

/** A message has room for the largest file that the console uploads, as base64. */
export const OWN_LIMITS: Limits = {
  messageBytes: 8 * MEGABYTE,
  unreadBytes: Infinity,
  connections: Infinity,
  connectionsEach: Infinity,
  stalledMs: 0,
};

/** `unreadBytes` has room for one media file. A Wi-Fi repeater may put many phones behind one address. */
export const NETWORK_LIMITS: Limits = {
  messageBytes: MAX_BODY_BYTES,
  unreadBytes: 8 * MEGABYTE,
  connections: 4000,
  connectionsEach: 200,
  stalledMs: 30_000,
};
export const RATE = { perSecond: 100, burst: 1000 };

export function addressOf({ socket }: IncomingMessage): string {
  return socket.remoteAddress ?? '';
}

/**
 * For this PC. Refuses other sites' pages (by `Origin`) and DNS rebinding (by `Host`).
 * Any port is allowed, since an SSH tunnel may change it, but a page must come from the port that it calls.
 */
export const OWN_DOOR: Door = {
  address: '127.0.0.1',
  role: OPERATOR,
  limits: OWN_LIMITS,
  withinRate: () => true,
  refusal: ({ headers: { host = '', origin } }) => {
    const called = LOOPBACK.exec(host);
    if (!called) return { code: 'forbidden', why: 'host' };
    if (origin === undefined) return null;
    const from = origin.startsWith('http://') ? LOOPBACK.exec(origin.slice('http://'.length)) : null;
    return from && from[1] === called[1] ? null : { code: 'forbidden', why: 'origin' };
  },
};

/** For other devices, which never get the operator's role. */
export function networkDoor(address: string): Door {
  const limiter = new RateLimiter(RATE);
  const machine = hostname().toLowerCase();
  const names = [address, machine, `${machine.replace(/\..*/, '')}.local`];
  return {
    address,
    role: WATCHER,
    limits: NETWORK_LIMITS,
    withinRate: (from) => limiter.spend(from),
    refusal: (request) => {
      const { host = '', origin = `http://${host}` } = request.headers;
      if (!limiter.spend(addressOf(request))) return { code: 'too-fast' };
      if (!names.includes(host.toLowerCase().replace(/:\d+$/, ''))) return { code: 'forbidden', why: 'host' };
      return origin === `http://${host}` ? null : { code: 'forbidden', why: 'origin' };
    },
  };
}

/** The role of an HTTP request: its door's, or on the network that of its `Authorization: Bearer` token. */
export function roleOf(pairing: Pairing, door: Door, request: IncomingMessage): (() => Role) | Failure {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  if (door.role === OPERATOR || token === undefined) return () => door.role;
  const device = pairing.recognise(token, addressOf(request));
  return isFailure(device) ? device : () => pairing.roleOf(device);
}
