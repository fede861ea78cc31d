import type { IncomingMessage } from 'node:http';
import { decodeText } from '../files/decode';
import type { Failure } from '../host/failure';
import { parseRequestText, type Request } from '../host/schemas/parse';
import { MAX_BODY_BYTES, TOO_LARGE } from './errors';

/** The body, or null as soon as it is known to be over the limit. */
function readBody(incoming: IncomingMessage): Promise<Buffer | null> {
  if (Number(incoming.headers['content-length']) > MAX_BODY_BYTES) return Promise.resolve(null);
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    incoming.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) resolve(null);
      else chunks.push(chunk);
    });
    incoming.on('end', () => {
      resolve(Buffer.concat(chunks));
    });
    incoming.on('error', reject);
  });
}

export async function readRequest(incoming: IncomingMessage): Promise<Request | Failure> {
  const body = await readBody(incoming);
  if (!body) return TOO_LARGE;
  if (!/^application\/json\s*(;|$)/i.test(incoming.headers['content-type'] ?? '')) {
    return { code: 'bad-command', detail: 'its Content-Type must be application/json' };
  }
  return parseRequestText(decodeText(body));
}
