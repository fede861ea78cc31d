import type { WebSocket } from 'ws';
import type { Message } from '../../protocol/messages';

/** A larger answer is sent in parts that all screens share. Copying a 5 MB logo per screen would take gigabytes. */
const LARGE_BYTES = 16 * 1024;

/** Encoded once, since the same push or large answer goes to hundreds of screens. */
const encoded = new WeakMap<object, Buffer>();

function bytesOf(value: object): Buffer {
  const bytes = encoded.get(value) ?? Buffer.from(JSON.stringify(value));
  encoded.set(value, bytes);
  return bytes;
}

function partsOf(message: Message): Buffer[] {
  if (message.kind !== 'reply') return [bytesOf(message)];
  const result = bytesOf(message.result);
  const parts = [Buffer.from(`{"kind":"reply","number":${String(message.number)},"result":`), result, Buffer.from('}')];
  return result.length < LARGE_BYTES ? [Buffer.concat(parts)] : parts;
}

/** Sends a message as JSON. Passing it to `gone` keeps it, and so its cached bytes, alive until it is sent. */
export function transmit(socket: WebSocket, message: Message, gone: (message: Message) => void): void {
  partsOf(message).forEach((part, at, { length }) => {
    const fin = at === length - 1;
    socket.send(part, { binary: false, fin }, fin ? () => gone(message) : undefined);
  });
}
