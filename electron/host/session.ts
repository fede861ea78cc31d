import { z } from 'zod';
import { isFailure, type Failure } from '../../protocol/failure';
import type { CallName, Message, Push, Reply } from '../../protocol/messages';
import { isAtThePc, type Role } from '../../protocol/roles';
import { causeOf } from '../files/errors';
import { StillReplacing } from './backup/replacement';
import { CALLS } from './calls';
import type { Caller } from './handlers';
import type { Host } from './host';
import { KioskAccess } from './kiosk/access';
import { parse } from './parse';
import { discreetly } from './sharing/discreet';
import type { StoredDevice } from './sharing/format';

/** One page's conversation with the host, the same behind IPC and WebSocket. */
export interface Session {
  /** With `refusal`, the door has turned the call down, and that is its answer. */
  readonly receive: (call: unknown, refusal?: Failure) => void;
  readonly close: () => void;
}

const callSchema = z.object({ number: z.int(), name: z.string(), input: z.unknown() });

function isCallName(name: string): name is CallName {
  return Object.hasOwn(CALLS, name);
}

/** For a fault in our own code: logged in full, and told to the caller in brief. */
export function internalFailure(error: unknown): Failure {
  if (error instanceof StillReplacing) return { code: 'not-now', cause: error.message };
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

/** `given` is the door's role. On the network a token may raise it, and `from` is the caller's address. */
export function openSession(host: Host, given: Role, deliver: (message: Message) => void, from = 'this PC'): Session {
  const watched = { table: 0, wall: false };
  let toldPercent: number | null = null;
  const echoing = new Set<number>();
  let paired: { readonly device: StoredDevice; readonly leave: () => void } | null = null;

  const role = (): Role => (paired && !isAtThePc(given) ? host.pairing.roleOf(paired.device) : given);
  const send = (message: Message): void => deliver(isAtThePc(given) ? message : discreetly(role(), message));
  const wants = (push: Push): boolean => {
    if (push.kind === 'sharing') return isAtThePc(given);
    return push.kind === 'wall' ? watched.wall : !('id' in push) || push.id === watched.table;
  };
  const listener = (push: Push): void => {
    if (push.kind === 'sharing' && paired && role().kind === 'watcher') become(null);
    if (wants(push)) send(push);
  };
  const become = (device: StoredDevice | null): void => {
    const was = paired;
    paired = null;
    was?.leave();
    endEchoes();
    paired = device && { device, leave: host.pairing.attend(device) };
    send({ kind: 'role', role: role() });
  };
  const stopListening = host.listen(listener);
  const endEchoes = (): void => {
    for (const id of echoing) host.push({ kind: 'echo', id, echo: null }, listener);
    echoing.clear();
  };
  const speak = (speaking: boolean): void => send({ kind: 'speaker', speaking });
  const caller: Caller = {
    host,
    from,
    become,
    pass: new KioskAccess(host.kiosk, role, (unlocked) => send({ kind: 'pass', unlocked })),
    watch: (table) => {
      endEchoes();
      watched.table = table;
    },
    watchWall: (watching) => (watched.wall = watching),
    progress: (share) => {
      const percent = Math.floor(share * 100);
      if (percent !== toldPercent) send({ kind: 'progress', percent: (toldPercent = percent) });
    },
    offerSound: (offer) => {
      if (offer) host.speakers.offer(speak, offer);
      else host.speakers.withdraw(speak);
    },
    echo: (id, echo) => {
      echoing.add(id);
      host.push({ kind: 'echo', id, echo }, listener);
    },
  };
  return {
    receive: (message, refusal) => {
      const call = parse(callSchema, message);
      const reply = (result: Reply['result']): void => {
        send({ kind: 'reply', number: isFailure(call) ? null : call.number, result });
      };
      const result = isFailure(call) ? call : (refusal ?? answer(caller, call.name, call.input));
      if (result instanceof Promise) void result.catch(internalFailure).then(reply);
      else reply(result);
    },
    close: () => {
      stopListening();
      host.speakers.withdraw(speak);
      endEchoes();
      paired?.leave();
    },
  };
}
