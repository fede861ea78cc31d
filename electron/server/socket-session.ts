import type { WebSocket } from 'ws';
import type { Message } from '../../protocol/messages';
import { logLines } from '../../text/log-lines';
import { jsonIn } from '../files/json';
import { openSession, type SessionHost } from '../host/session';
import type { Door } from './door';
import { transmit } from './transmit';

const BEAT: Message = { kind: 'beat' };
const BEAT_MS = 3000;
const UNANSWERED_BEATS = 10;
/** A screen's calls wait while more than this is queued for it, as when it asks for all media files at once. */
const BUSY_BYTES = 256 * 1024;
/** A screen that has had this many calls turned down is not going to slow down. */
const TOO_FAST_CALLS = 1000;

/** Carries one screen's session over its WebSocket, until either end closes it. */
export function serveSocket(host: SessionHost, door: Door, socket: WebSocket, from: string): void {
  const waiting: Buffer[] = [];
  let unanswered = 0;
  let tooFast = 0;

  const drop = (why: string): void => {
    if (socket.readyState === socket.OPEN) console.warn(logLines.screenDropped(from, why));
    socket.terminate();
  };
  const answerWaiting = (): void => {
    while (socket.readyState === socket.OPEN && socket.bufferedAmount <= BUSY_BYTES) {
      const data = waiting.shift();
      if (!data) break;
      // Pongs aren't read while the socket is paused, but the drained buffer shows that the screen is alive.
      if (socket.isPaused) unanswered = 0;
      const call = jsonIn(data.toString());
      if (door.withinRate(from)) session.receive(call);
      else if (++tooFast > TOO_FAST_CALLS) drop(logLines.tooFast);
      else session.receive(call, { code: 'too-fast' });
    }
    if (waiting.length > 0) socket.pause();
    else if (socket.isPaused) socket.resume();
  };
  const send = (message: Message): void => {
    if (socket.bufferedAmount > door.limits.unreadBytes) drop(logLines.notReading);
    else transmit(socket, message, answerWaiting);
  };
  const session = openSession(host, door.role, send, from);

  // A page can't see WebSocket pings, so it also gets a `beat` message.
  const pulse = setInterval(() => {
    if (++unanswered > UNANSWERED_BEATS) drop(logLines.notAnswering);
    else socket.ping();
    send(BEAT);
  }, BEAT_MS).unref();
  socket.on('pong', () => (unanswered = 0));

  socket.on('message', (data: Buffer) => {
    waiting.push(data);
    answerWaiting();
  });
  socket.on('error', (error) => console.warn(logLines.screenClosed(error.message)));
  socket.on('close', () => {
    clearInterval(pulse);
    session.close();
  });
}
