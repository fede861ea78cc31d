import type { IncomingMessage } from 'node:http';
import type { CommandRequest } from '../../protocol/commands';
import { isFailure, type Failure } from '../../protocol/failure';
import { decodeText } from '../files/decode';
import { parseRequestText } from '../host/tables/request-text';
import { MAX_BODY_BYTES, TOO_LARGE } from './errors';

/** The body, or a failure as soon as it is known to be over the limit. */
function readBody(incoming: IncomingMessage): Promise<Buffer | Failure> {
  if (Number(incoming.headers['content-length']) > MAX_BODY_BYTES) return Promise.resolve(TOO_LARGE);
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    incoming.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) resolve(TOO_LARGE);
      else chunks.push(chunk);
    });
    incoming.on('end', () => resolve(Buffer.concat(chunks)));
    incoming.on('error', () => resolve({ code: 'bad-command', detail: 'it was cut short' }));
  });
}

export async function readRequest(incoming: IncomingMessage): Promise<CommandRequest | Failure> {
  const body = await readBody(incoming);
  if (isFailure(body)) return body;
  if (!/^application\/json\s*(;|$)/i.test(incoming.headers['content-type'] ?? '')) {
    return { code: 'bad-command', detail: 'its Content-Type must be application/json' };
  }
  return parseRequestText(decodeText(body));
}
