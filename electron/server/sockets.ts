import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { parseJson } from '../files/json';
import type { Failure } from '../host/failure';
import type { Host } from '../host/host';
import type { Message } from '../host/messages';
import { openSession } from '../host/session';
import { addressOf, type Door } from './door';
import { errorBody, statusOf } from './errors';

const LINK_PATH = '/api/link';
const BEAT: Message = { kind: 'beat' };
const BEAT_MS = 3000;
const UNANSWERED_BEATS = 10;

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

/** One push goes to hundreds of screens. */
const serialised = new WeakMap<Message, string>();

function textOf(message: Message): string {
  const text = serialised.get(message) ?? JSON.stringify(message);
  if (message.kind !== 'reply') serialised.set(message, text);
  return text;
}

function converse(host: Host, door: Door, socket: WebSocket, from: string): void {
  const drop = (why: string): void => {
    if (socket.readyState === socket.OPEN) console.warn(`A screen at ${from} was dropped: ${why}.`);
    socket.terminate();
  };
  const send = (message: Message): void => {
    if (socket.bufferedAmount > door.limits.unreadBytes) drop('it has stopped reading');
    else socket.send(textOf(message));
  };
  const session = openSession(host, door.role, send, from);

  // A browser answers a ping by itself, but its page can't see one, and so gets a beat.
  let unanswered = 0;
  const pulse = setInterval(() => {
    if (++unanswered > UNANSWERED_BEATS) drop('it has stopped answering');
    else socket.ping();
    send(BEAT);
  }, BEAT_MS).unref();
  socket.on('pong', () => (unanswered = 0));

  socket.on('message', (data: Buffer) => {
    const json = parseJson(data.toString());
    session.receive('value' in json ? json.value : undefined, door.affords(from) ? undefined : { code: 'too-fast' });
  });
  socket.on('error', (error) => console.warn(`A screen’s connection was closed: ${error.message}`));
  socket.on('close', () => {
    clearInterval(pulse);
    session.close();
  });
}

/** Lets browsers' pages in. Returns the way to drop them all. */
export function acceptSockets(server: Server, host: Host, door: Door): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: door.limits.messageBytes });
  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const path = request.url ?? '';
    const refused = door.refusal(request) ?? (path === LINK_PATH ? null : ({ code: 'not-found', path } as const));
    if (refused) refuse(socket, refused);
    else sockets.handleUpgrade(request, socket, head, (accepted) => converse(host, door, accepted, addressOf(request)));
  });
  return () => {
    for (const socket of sockets.clients) socket.terminate();
  };
}
