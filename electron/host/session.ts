import { z } from 'zod';
import { causeOf } from '../files/errors';
import { CALLS } from './calls';
import type { Caller } from './calls/call';
import { isFailure, type Failure } from './failure';
import type { Host } from './host';
import { Pass } from './kiosk/pass';
import type { CallName, Message, Push, Reply } from './messages';
import type { Role } from './roles';
import { parse } from './schemas/parse';

/** One page's conversation with the host, the same behind IPC and WebSocket. */
export interface Session {
  readonly receive: (call: unknown) => void;
  readonly close: () => void;
}

const callSchema = z.object({ number: z.int(), name: z.string(), input: z.unknown() });

function isCallName(name: string): name is CallName {
  return Object.hasOwn(CALLS, name);
}

/** For a fault in our own code: logged in full, and told to the caller in brief. */
export function internalFailure(error: unknown): Failure {
  console.error(error);
  return { code: 'internal', cause: causeOf(error).replace(/\.$/, '') };
}

function answer(caller: Caller, name: string, input: unknown): Reply['result'] | Promise<Reply['result']> {
  if (!isCallName(name)) return { code: 'bad-command', detail: 'name must be a known call' };
  try {
    return CALLS[name](caller, input);
  } catch (error) {
    return internalFailure(error);
  }
}

export function openSession(host: Host, role: Role, send: (message: Message) => void): Session {
  const watched = new Set<number>();
  const echoing = new Set<number>();
  const listener = (push: Push): void => {
    if (!('id' in push) || watched.has(push.id)) send(push);
  };
  const stopListening = host.listen(listener);
  const endEchoes = (): void => {
    for (const id of echoing) host.push({ kind: 'echo', id, echo: null }, listener);
    echoing.clear();
  };
  const speak = (speaking: boolean): void => {
    send({ kind: 'speaker', speaking });
  };
  const pass = new Pass(host.kiosk, role, (unlocked) => send({ kind: 'pass', unlocked }));
  const caller: Caller = {
    host,
    pass,
    watch: (table) => {
      // A desktop window keeps its session through a reload, but not its digits, nor its PIN.
      endEchoes();
      pass.lock();
      watched.add(table);
    },
    offerSound: (offer) => host.speakers.offer(speak, offer),
    echo: (id, echo) => {
      echoing.add(id);
      host.push({ kind: 'echo', id, echo }, listener);
    },
  };
  return {
    receive: (message) => {
      const call = parse(callSchema, message);
      const reply = (result: Reply['result']): void => {
        send({ kind: 'reply', number: isFailure(call) ? null : call.number, result });
      };
      const result = isFailure(call) ? call : answer(caller, call.name, call.input);
      if (result instanceof Promise) void result.catch(internalFailure).then(reply);
      else reply(result);
    },
    close: () => {
      stopListening();
      host.speakers.withdraw(speak);
      endEchoes();
    },
  };
}
