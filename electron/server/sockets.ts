import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { Failure } from '../../protocol/failure';
import type { SessionHost } from '../host/session';
import { addressOf, type Door } from './door';
import { errorBody, statusOf } from './errors';
import { serveSocket } from './socket-session';

const LINK_PATH = '/api/link';

function refuse(socket: Duplex, failure: Failure): void {
  const status = statusOf(failure);
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`,
    'Content-Type: application/json',
    'Connection: close',
  ];
  socket.on('error', () => socket.destroy());
  // The server no longer tracks this socket, so destroy it or the caller could hold the port open.
  socket.end(`${head.join('\r\n')}\r\n\r\n${JSON.stringify(errorBody(failure))}`, () => socket.destroy());
}

/** Accepts WebSocket connections. Returns a function that drops them all. */
export function acceptSockets(server: Server, host: SessionHost, door: Door): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: door.limits.messageBytes });
  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const path = request.url ?? '';
    const refused = door.refusal(request) ?? (path === LINK_PATH ? null : ({ code: 'not-found', path } as const));
    if (refused) refuse(socket, refused);
    else
      sockets.handleUpgrade(request, socket, head, (accepted) => serveSocket(host, door, accepted, addressOf(request)));
  });
  return () => {
    for (const socket of sockets.clients) socket.terminate();
  };
}
