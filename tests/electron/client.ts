import { once } from 'node:events';
import http from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import WebSocket from 'ws';
import { commandOf } from '../engine/notation';

export const AS_JSON = { 'Content-Type': 'application/json' };

/** Plain `http`, because `fetch` won't send every header. With `chunks`, no length is announced. */
export async function ask({ address }, path, { body, chunks = [], ...options } = {}) {
  const request = http.request(address, { path, agent: false, ...options });
  for (const chunk of chunks) request.write(chunk);
  const [response] = await once(request.end(body), 'response');
  // A server that has refused a body may hang up on the rest of it.
  request.on('error', () => request.destroy());
  const answer = await text(response);
  const isJson = answer && response.headers['content-type']?.startsWith('application/json');
  return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(answer) : answer };
}

export const postRaw = (server, { table = 1, headers, ...options }) =>
  ask(server, `/api/tables/${table}/commands`, { method: 'POST', headers: { ...AS_JSON, ...headers }, ...options });

/** Seats are given by number here. */
export const post = (server, step, options) =>
  postRaw(server, { body: JSON.stringify(typeof step === 'string' ? commandOf(step) : step), ...options });

export const viewAt = async (server, table = 1) => (await ask(server, `/api/tables/${table}`)).body;

/** Reads a table's feed. Each message goes to `onmessage`, and to `messages` if there is none. */
export async function follow({ address }, table = 1, { onmessage, ...options } = {}) {
  const request = http.get(address, { path: `/api/tables/${table}/stream`, agent: false, ...options });
  const [response] = await once(request, 'response');
  const messages = [];
  const take = onmessage ?? ((message) => messages.push(message));
  createInterface({ input: response })
    .on('line', (line) => line.startsWith('data: ') && take(JSON.parse(line.slice(6))))
    .on('error', () => request.destroy());
  return { response, messages, close: () => request.destroy() };
}

/** A page's end of the WebSocket, without the page. `call` gives a result or a failure. */
export async function dial(address, onmessage, options) {
  const socket = new WebSocket(new URL('/api/link', address), options);
  const waiting = new Map();
  let calls = 0;
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    onmessage?.(message);
    if (message.kind !== 'reply') return;
    waiting.get(message.number)(message.result);
    waiting.delete(message.number);
  });
  await once(socket, 'open');
  const call = (name, input = {}) =>
    new Promise((resolve) => {
      waiting.set(++calls, resolve);
      socket.send(JSON.stringify({ number: calls, name, input }));
    });
  return { socket, call };
}

/** The same, for calls that must not fail. */
export async function rely(...line) {
  const { socket, call } = await dial(...line);
  const orThrow = async (name, input) => {
    const result = await call(name, input);
    if ('code' in result) throw new Error(`${name} failed: ${JSON.stringify(result)}`);
    return result;
  };
  return { socket, call: orThrow, close: () => socket.close() };
}
