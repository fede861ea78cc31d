import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { parseJson } from '../files/json';
import type { Failure } from '../host/failure';
import type { Host } from '../host/host';
import { OPERATOR } from '../host/roles';
import { openSession } from '../host/session';
import { errorBody, statusOf } from './errors';
import { foreign } from './guard';

const LINK_PATH = '/api/link';

/** Room for the largest file that the console uploads, as base64. */
export const MAX_MESSAGE_BYTES = 8 * 1024 * 1024;

function refuse(socket: Duplex, failure: Failure): void {
  const status = statusOf(failure);
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`,
    'Content-Type: application/json',
    'Connection: close',
  ];
  socket.on('error', () => socket.destroy());
  socket.end(`${head.join('\r\n')}\r\n\r\n${JSON.stringify(errorBody(failure))}`);
}

function converse(host: Host, socket: WebSocket): void {
  const session = openSession(host, OPERATOR, (message) => socket.send(JSON.stringify(message)));
  socket.on('message', (data: Buffer) => {
    const json = parseJson(data.toString());
    session.receive('value' in json ? json.value : undefined);
  });
  socket.on('error', (error) => console.warn(`A screen’s connection was closed: ${error.message}`));
  socket.on('close', session.close);
}

/** The door for browsers' pages. Returns the way to drop them all. */
export function acceptSockets(server: Server, host: Host): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const path = request.url ?? '';
    const refused = foreign(request.headers) ?? (path === LINK_PATH ? null : ({ code: 'not-found', path } as const));
    if (refused) refuse(socket, refused);
    else sockets.handleUpgrade(request, socket, head, (accepted) => converse(host, accepted));
  });
  return () => {
    for (const socket of sockets.clients) socket.terminate();
  };
}
