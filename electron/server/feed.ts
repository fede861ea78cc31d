import type { ServerResponse } from 'node:http';
import type { Answer } from '../../protocol/table';
import { logLines } from '../../text/log-lines';
import type { Broadcast } from '../host/broadcast';
import type { Tables } from '../host/tables/tables';
import { addressOf } from './door';

export const FEED_HEADERS = { 'Content-Type': 'text/event-stream; charset=utf-8', 'Cache-Control': 'no-store' };

/** Well inside the time after which the network's door closes an idle connection. */
const BEAT_MS = 15_000;
/** A reader with this much waiting, beyond what the system buffers, has stopped. */
const UNREAD_BYTES = 1024 * 1024;

/** Encoded once for all of a table's readers. */
const encoded = new WeakMap<Answer, string>();

function messageOf(answer: Answer): string {
  const message = encoded.get(answer) ?? `data: ${JSON.stringify({ table: answer.table, events: answer.events })}\n\n`;
  encoded.set(answer, message);
  return message;
}

/** Sends a table's view as a server-sent event, and then each change, until the reader goes or stops reading. */
export function feed(host: { tables: Tables; broadcast: Broadcast }, table: number, response: ServerResponse): void {
  const send = (message: string): void => {
    if (response.destroyed) return;
    if (response.writableLength <= UNREAD_BYTES) response.write(message);
    else {
      console.warn(logLines.screenDropped(addressOf(response.req), logLines.notReading));
      response.destroy();
    }
  };
  const first = messageOf({ table: host.tables.view(table), events: [] });
  response.writeHead(200, FEED_HEADERS);
  send(first);
  const stop = host.broadcast.listen((push) => {
    if (push.kind === 'table' && push.id === table) send(messageOf(push));
  });
  const pulse = setInterval(() => send(':\n\n'), BEAT_MS).unref();
  response.once('close', () => {
    clearInterval(pulse);
    stop();
  });
}
